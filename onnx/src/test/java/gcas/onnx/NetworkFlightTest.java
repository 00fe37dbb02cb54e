package gcas.onnx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import gcas.autopilot.Autopilot;
import gcas.autopilot.Command;
import gcas.autopilot.Signal;
import gcas.autopilot.Tick;
import gcas.autopilot.flight.Flight;
import gcas.autopilot.flight.Simulator;
import gcas.io.BadInputException;
import gcas.model.State;
import gcas.scenarios.PortableScenario;
import gcas.scenarios.Scenario;
import gcas.scenarios.ScenarioRun;
import gcas.scenarios.stl.Status;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NetworkFlightTest {
  /** The law of law.onnx, which export.py states. */
  private static final class Law implements Autopilot {
    private Command held = Command.NEUTRAL;

    @Override
    public String decide(Tick tick) {
      double phi = tick.measurement().read(Signal.PHI);
      double p = tick.measurement().read(Signal.P);
      double theta = tick.measurement().read(Signal.THETA);
      double nz = 5 * Math.tanh(-6 * theta) * Math.exp(-phi * phi);
      held = new Command.Reference(nz, 3 * Math.tanh(-phi - 0.2 * p), 0, 0);
      return "law";
    }

    @Override
    public Command reference(double seconds, State state) {
      return held;
    }
  }

  private static Scenario under(String network) {
    return Scenario.load("dive")
        .with(
            List.of(
                "initial.alt=4000 ft",
                "duration=15 s",
                "autopilot={type: onnx, inputs: [phi_rad, p_rad_s, theta_rad],"
                    + " outputs: [nz_g, ps_rad_s]}",
                "autopilot.file=" + OnnxReaderTest.NETWORKS.resolve(network + ".onnx")));
  }

  private static Flight fly(Scenario scenario) {
    return new Simulator().fly(scenario.plan());
  }

  @Test
  void theSameLawAsANetworkAndAClassGivesTheSameFlight() {
    Scenario network = under("law");
    Flight java = fly(network.withAutopilot(Law::new));
    Flight alone = fly(network);
    Flight inLanes = ScenarioRun.inLanes(network).flight();
    assertThat(java.rows()).isEqualTo(451);
    for (Signal position : List.of(Signal.PN, Signal.PE, Signal.ALT)) {
      assertThat(alone.column(position)).containsExactly(java.column(position), within(0.01));
      assertThat(inLanes.column(position)).containsExactly(java.column(position), within(1.0));
    }
  }

  @Test
  void theShippedNetworkRecovers() {
    Scenario shipped = Scenario.load("../examples/policy/recovery.yaml");
    assertThat(ScenarioRun.of(shipped, false).verdict()).isEqualTo(Status.PASSED);
  }

  @Test
  void anOutputThatIsNotFiniteIsAnError() {
    assertThatThrownBy(() -> fly(under("not-finite")))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("not-finite.onnx gave nz_g = NaN");
  }

  @Test
  void aPortableScenarioTakesTheWeightsAlong(@TempDir Path folder) throws IOException {
    Scenario scenario = under("torch-default").with(List.of("duration=1 s"));
    assertThat(scenario.files()).hasSize(2);
    PortableScenario portable = scenario.portable();
    for (Map.Entry<String, Path> file : portable.files().entrySet()) {
      Path copy = folder.resolve(file.getKey());
      Files.createDirectories(copy.getParent());
      Files.copy(file.getValue(), copy);
    }
    Path yaml = Files.writeString(folder.resolve("moved.yaml"), portable.yaml());
    assertThat(fly(Scenario.load(yaml.toString())).column(Signal.ALT))
        .isEqualTo(fly(scenario).column(Signal.ALT));
  }
}
