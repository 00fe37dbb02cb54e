package gcas.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Holds the order of the modules, and keeps each library in the module whose job it serves. */
class ArchitectureTest {
  /** A module may use only those before it. */
  private static final List<String> ORDER =
      List.of(
          "io",
          "tables",
          "f16-model",
          "gcas-autopilot",
          "predictor",
          "scenarios",
          "onnx",
          "campaigns",
          "proof",
          "reports",
          "cli",
          "spark",
          "benchmarks");

  private static final Path ROOT = Path.of("..");
  private static final List<Source> SOURCES = new ArrayList<>();

  private record Source(String module, String packageName, Path file, String text) {
    List<String> importedPackages() {
      return matches("(?m)^import (?:static )?([a-z0-9.]+)\\.[A-Z]", text);
    }
  }

  @BeforeAll
  static void readSources() throws IOException {
    for (String module : ORDER) {
      Path folder = ROOT.resolve(module).resolve("src/main/java");
      if (Files.isDirectory(folder)) {
        try (Stream<Path> files = Files.walk(folder)) {
          for (Path file : files.filter(f -> f.toString().endsWith(".java")).toList()) {
            String text = Files.readString(file);
            SOURCES.add(new Source(module, matches("(?m)^package (.*);", text).get(0), file, text));
          }
        }
      }
    }
    assertThat(SOURCES).extracting(Source::module).contains("tables", "cli");
  }

  @Test
  void pomsDependOnlyOnEarlierModules() throws IOException {
    List<String> modules =
        matches("<module>(.*)</module>", Files.readString(ROOT.resolve("pom.xml")));
    assertThat(ORDER).containsAll(modules);
    for (String module : modules) {
      String pom = Files.readString(ROOT.resolve(module).resolve("pom.xml"));
      assertThat(matches("<dependency>\\s*<groupId>gcas</groupId>\\s*<artifactId>(.*)<", pom))
          .as(module)
          .isSubsetOf(ORDER.subList(0, ORDER.indexOf(module)))
          .doesNotContain("spark");
    }
  }

  @Test
  void eachPackageHasOneModuleAndImportsOnlyFromEarlierOnes() {
    Map<String, String> moduleOf = new HashMap<>();
    SOURCES.forEach(source -> moduleOf.put(source.packageName(), source.module()));
    for (Source source : SOURCES) {
      assertThat(moduleOf).containsEntry(source.packageName(), source.module());
      assertThat(
              source.importedPackages().stream().filter(moduleOf::containsKey).map(moduleOf::get))
          .as("%s", source.file())
          .isSubsetOf(ORDER.subList(0, ORDER.indexOf(source.module()) + 1));
    }
  }

  @Test
  void thePredictorsMethodsKnowNoAircraft() {
    assertThat(
            SOURCES.stream()
                .filter(source -> source.module().equals("predictor"))
                .filter(
                    source ->
                        source.importedPackages().stream()
                            .anyMatch(p -> p.matches("gcas\\.(model|autopilot|tables).*")))
                .map(Source::packageName))
        .isSubsetOf(
            "gcas.predictor.f16",
            "gcas.predictor.rivals",
            "gcas.predictor.smoothing",
            "gcas.predictor.tracking");
  }

  @Test
  void importsBetweenPackagesRunOneWay() {
    Map<String, Set<String>> uses = new HashMap<>();
    for (Source source : SOURCES) {
      uses.computeIfAbsent(source.packageName(), name -> new HashSet<>())
          .addAll(source.importedPackages());
    }
    uses.forEach((name, used) -> used.remove(name));
    // Packages that use none of the others are taken away, until only circles are left.
    while (uses.values().removeIf(used -> Collections.disjoint(used, uses.keySet()))) {}
    assertThat(uses.keySet()).isEmpty();
  }

  @Test
  void noClassNameStandsTwice() {
    assertThat(SOURCES.stream().map(source -> source.file().getFileName().toString()))
        .filteredOn(name -> !name.equals("package-info.java"))
        .doesNotHaveDuplicates();
  }

  @Test
  void onlyReportsDrawAndOnlyCommandsPrintOrExit() {
    assertThat(modulesThatUse("import org\\.jfree\\.")).containsExactly("reports");
    assertThat(modulesThatUse("import picocli\\.|System\\.(out|err|exit)\\b"))
        .isSubsetOf("cli", "spark", "benchmarks");
  }

  private static List<String> modulesThatUse(String regex) {
    Pattern use = Pattern.compile(regex);
    return SOURCES.stream()
        .filter(s -> use.matcher(s.text()).find())
        .map(Source::module)
        .distinct()
        .toList();
  }

  private static List<String> matches(String regex, String text) {
    return Pattern.compile(regex).matcher(text).results().map(match -> match.group(1)).toList();
  }
}
