package gcas.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PortableScenarioTest {
  @TempDir Path home;
  @TempDir Path away;

  private void writeTile(String name, int metres) throws IOException {
    ByteBuffer posts = ByteBuffer.allocate(2 * 1201 * 1201);
    while (posts.hasRemaining()) {
      posts.putShort((short) metres);
    }
    Files.createDirectories(home.resolve(name).getParent());
    Files.write(home.resolve(name), posts.array());
  }

  @Test
  void takesOnlyTheTilesInReachWithTheirSidecarsAndFliesTheSameWithoutTheOriginals()
      throws IOException {
    writeTile("world/north/N44W072.hgt", 50);
    writeTile("world/south/S10E020.hgt", 900);
    Path sidecar =
        Files.writeString(
            home.resolve("world/north/N44W072.hgt.aux.xml"),
            "<PAMDataset><PAMRasterBand band='1'><Offset>9</Offset></PAMRasterBand></PAMDataset>");
    Scenario original =
        Scenario.load("dive")
            .with(
                List.of(
                    "monitor=false",
                    "terrain={lat: 44.5 deg, lon: -71.5 deg, radius: 5 km}",
                    "terrain.file=" + home.resolve("world")));
    PortableScenario portable = original.portable();
    assertThat(portable.files().values())
        .containsExactly(sidecar, home.resolve("world/north/N44W072.hgt"));
    assertThat(original.files()).contains(sidecar);

    for (Map.Entry<String, Path> file : portable.files().entrySet()) {
      Files.createDirectories(away.resolve(file.getKey()).getParent());
      Files.move(file.getValue(), away.resolve(file.getKey()));
    }
    Path copy = Files.writeString(away.resolve("copy.yaml"), portable.yaml());
    assertThat(ScenarioRun.of(Scenario.load(copy.toString())).flight().minAglFt())
        .isEqualTo(ScenarioRun.of(original).flight().minAglFt());
  }
}
