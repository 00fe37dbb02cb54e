package gcas.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import gcas.cli.output.Json;
import gcas.cli.output.Packed;
import gcas.scenarios.ShippedScenarios;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ServeCommandTest {
  private static final String START = "{'op':'start','scenario':'reckless','count':2}";

  /** Requests are written with single quotes. */
  private static List<JsonNode> serve(String... requests) {
    Gcas served = Gcas.runWithInput(String.join("\n", requests).replace('\'', '"'), "serve");
    assertThat(served.status()).isZero();
    assertThat(served.err()).isEmpty();
    return served.out().lines().map(line -> new Gcas(0, line, "").json()).toList();
  }

  @Test
  void aRunIsThatOfTheCommand(@TempDir Path out) {
    String alt = "initial.alt=1500 m";
    JsonNode expected =
        Gcas.run("run", "dive", "--set", alt, "--out", out, "--no-report", "--json").json();
    JsonNode reply =
        serve("{'id':7,'op':'run','scenario':'dive','set':{'initial.alt':'1500 m'}}").get(0);
    assertThat(reply.get("id").asInt()).isEqualTo(7);
    for (String key : List.of("outcome", "min_alt_ft", "switches", "requirements")) {
      assertThat(reply.get(key)).isEqualTo(expected.get(key));
    }
    assertThat(reply.at("/columns/alt_ft").valueStream().mapToDouble(JsonNode::asDouble).min())
        .hasValue(expected.get("min_alt_ft").asDouble());
  }

  @Test
  void aFastRunHasTheSameSwitchesAndNearlyTheSamePath() {
    List<JsonNode> replies =
        serve("{'op':'run','scenario':'dive'}", "{'op':'run','scenario':'dive','fast':true}");
    assertThat(replies.get(1).get("switches")).isEqualTo(replies.get(0).get("switches"));
    assertThat(replies.get(1).get("min_alt_ft").asDouble())
        .isCloseTo(replies.get(0).get("min_alt_ft").asDouble(), within(1.0));
  }

  @Test
  void aRunGivesTheChosenColumnsOfAnyAircraft() {
    JsonNode reply =
        serve(
                "{'op':'run','scenario':'head-on','set':{'duration':'1 s'},"
                    + "'signals':['t','distance','intruder_alt_ft']}")
            .get(0);
    assertThat(reply.get("columns").fieldNames())
        .toIterable()
        .containsExactly("t_s", "distance_ft", "intruder_alt_ft");
  }

  @Test
  void signalsComeInAnyUnitThatFits() {
    String ask = "'scenario':'dive','set':{'initial.phi':'30 deg'},'signals':['phi_deg','phi']}";
    for (JsonNode reply : serve("{'op':'run'," + ask, "{'op':'start'," + ask)) {
      assertThat(reply.at("/columns/phi_deg/0").asDouble()).isCloseTo(30, within(1e-9));
      assertThat(reply.at("/columns/phi_rad/0").asDouble()).isCloseTo(Math.PI / 6, within(1e-9));
    }
    assertThat(serve("{'op':'start','scenario':'dive','signals':['phi_ft']}").get(0).toString())
        .contains("unknown signal");
  }

  @Test
  void aBatchIsThatOfTheCommandAndTakesCasesInAnyUnit(@TempDir Path out) {
    JsonNode expected =
        Gcas.run("batch", "speed", "--runs", 20, "--seed", 3, "--out", out, "--no-report", "--json")
            .json();
    List<JsonNode> replies =
        serve(
            "{'op':'batch','scenario':'speed','runs':20,'seed':3}",
            "{'op':'batch','scenario':'dive','cases':{'alt_m':[304.8,3048],'phi_deg':0}}");
    assertThat(replies.get(0).get("worst")).isEqualTo(expected.get("worst"));
    assertThat(replies.get(1).at("/columns/alt_ft/0").asDouble()).isCloseTo(1000, within(1e-9));
    assertThat(replies.get(1).at("/columns/outcome"))
        .hasToString("[\"ground_contact\",\"completed\"]");
  }

  @Test
  void gcasSavesASteppedAircraftThatWouldCrash() {
    String push = "{'op':'step','ticks':300,'commands':{'nz':[0,-1]}}";
    List<JsonNode> alone = serve(START, push, push, "{'op':'reset','aircraft':[1]}");
    assertThat(alone.get(2).at("/ended/0/outcome").asText()).isEqualTo("ground_contact");
    assertThat(alone.get(2).at("/columns/alt_ft/1").asDouble()).isZero();
    assertThat(alone.get(3).get("ended")).isEmpty();
    assertThat(alone.get(3).at("/columns/t_s")).hasToString("[20.0,0.0]");

    List<JsonNode> guarded =
        serve(
            "{'op':'start','scenario':'reckless','count':2,'under':'gcas','signals':['mode']}",
            push.replace("300", "170"),
            push);
    assertThat(guarded.get(1).get("taken_over")).hasToString("[1]");
    assertThat(guarded.get(1).get("columns")).hasToString("{\"mode\":[\"outside\",\"pull\"]}");
    assertThat(guarded.get(2).get("ended")).isEmpty();
  }

  @Test
  void anAircraftDoesNotDependOnHowManyThereAreAndEachResetIsANewRun() {
    String start = "{'op':'start','scenario':'speed','seed':1,'count':N}";
    String step = "{'op':'step','ticks':5,'commands':{'elevator_deg':-2}}";
    List<JsonNode> few = serve(start.replace("N", "150"), step, "{'op':'reset'}", step);
    List<JsonNode> many = serve(start.replace("N", "300"), step);
    assertThat(few.get(1).at("/columns/q_rad_s/140"))
        .isEqualTo(many.get(1).at("/columns/q_rad_s/140"));
    assertThat(few.get(3).at("/columns/q_rad_s/140").doubleValue())
        .isNotZero()
        .isEqualTo(many.get(1).at("/columns/q_rad_s/290").doubleValue());
  }

  @Test
  void groupsOfAircraftAreApartAndCanBeStopped() {
    List<JsonNode> replies =
        serve(
            START,
            "{'op':'start','scenario':'dive','group':'b'}",
            "{'op':'step','ticks':30,'group':'b'}",
            "{'op':'stop','group':'b'}",
            "{'op':'step','group':'b'}",
            "{'op':'step','ticks':60}");
    assertThat(replies.get(2).at("/columns/t_s")).hasToString("[1.0]");
    assertThat(replies.get(4).get("error").asText()).contains("start first");
    assertThat(replies.get(5).at("/columns/t_s")).hasToString("[2.0,2.0]");
  }

  @Test
  void aSteppedFlightIsJudgedByItsRequirementsOrElseUndecided() {
    String start =
        "{'op':'start','scenario':'altitude-hold','count':2,"
            + "'set':{'duration':'2 s','require':['always(nz < 2)']}}";
    String step = "{'op':'step','ticks':99,'commands':{'nz':[0,3]}}";
    JsonNode ended = serve(start, step).get(1).get("ended");
    assertThat(ended.findValuesAsText("verdict")).containsExactly("passed", "failed");
    assertThat(ended.at("/1/robustness").asDouble()).isBetween(-1.5, -0.5);

    String cutShort =
        "{'op':'start','scenario':'dive','count':2,'signals':[],"
            + "'set':{'duration':'1 s','require':['always[0,5](alt > 0)'],'initial.alt':'9 km'}}";
    assertThat(serve(cutShort, step).get(1).at("/ended/0/verdict").asText()).isEqualTo("undecided");
  }

  @Test
  void anyCommandGivesItsSummaryAndStatus(@TempDir Path out) {
    Gcas expected =
        Gcas.run("falsify", "arch-comp", "--set", "seed=4", "--out", out, "--no-report", "--json");
    String yaml = ShippedScenarios.yaml("arch-comp").replaceFirst("#.*", "name: arch-comp");
    String request =
        "{'op':'command','set':{'seed':4},'args':['falsify','%s','--no-report','--out','%s']}";
    JsonNode reply = serve(request.formatted(yaml.replace("\n", "\\n"), out)).get(0);
    assertThat(reply.get("summary")).isEqualTo(expected.json());
    assertThat(reply.get("status").asInt()).isEqualTo(expected.status()).isEqualTo(1);
    assertThat(reply.get("text").asText()).contains("Falsified");
  }

  @Test
  void aPolicyIsCalledOnlyIfOfferedAndItsAnswerMayNotBeCutShort() {
    String run =
        "{'op':'run','scenario':'dive','policies':[NAMES],'set':{'autopilot':"
            + "{'type':'policy','name':'mine','inputs':['t_s'],'outputs':['nz_g']}}}";
    assertThat(serve(run.replace("NAMES", "'other'")).get(0).get("error").asText())
        .contains("nothing supplies");

    String offered = run.replace("NAMES", "'mine'").replace('\'', '"');
    assertThat(Gcas.runWithInput(offered + "\n123", "serve").out())
        .startsWith("{\"call\":\"mine\",\"rows\":1,\"inputs\":1,\"outputs\":1}\n" + "\0".repeat(8))
        .contains("ended in the middle of a policy's answer");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "fly dive | not JSON",
        "{'op':'step'} {} | not JSON",
        "{'op':'step','op':'run'} | Duplicate",
        "[1] | one JSON object",
        "{} | needs the key 'op'",
        "{'op':'rum'} | did you mean 'run'",
        "{'op':'run'} | needs the key 'scenario'",
        "{'op':'run','scenario':'dive','sets':{}} | did you mean 'set'",
        "{'op':'run','scenario':'dive','set':{'initial.alt':900}} | needs a unit",
        "{'op':'run','scenario':'dive','signals':['altt']} | unknown signal",
        "{'op':'run','scenario':{'autopilot':{'class':'Evil'}}} | --allow-code",
        "{'op':'batch','scenario':'speed'} | either runs",
        "{'op':'batch','scenario':'speed','runs':1e9} | from 1 to 1000000",
        "{'op':'batch','scenario':'dive','cases':{'alt_ft':[]}} | not 0",
        "{'op':'batch','scenario':'dive','cases':{'alt':[1]}} | alt_ft or alt_m",
        "{'op':'command','args':[]} | needs args",
        "{'op':'command','args':['trin']} | did you mean 'trim'",
        "{'op':'command','args':['falsify','dive','--budgt=1']} | did you mean '--budget'",
        "{'op':'command','args':['serve']} | cannot run serve",
        "{'op':'command','args':['run','dive','--allow-code']} | only under serve --allow-code",
        "{'op':'command','args':['check','-','alt > 0']} | standard input",
        "{'op':'rates','scenario':'dive','points':[1,2]} | 17 numbers",
        "{'op':'start','scenario':'head-on'} | traffic",
        "{'op':'step','ticks':1.5} | whole number",
        "{'op':'step','packed':'f16'} | unknown packed",
        "{'op':'step','commands':{'nz':[1,2,3]}} | has 3 values; give 2",
        "{'op':'step','commands':{'nz':[1,99]}} | nz[1]: nz must be",
        "{'op':'step','commands':{'nz':{'f64':'7ff8000000000000'}}} | nz must be",
        "{'op':'step','commands':{'nz':{'f64':'7ff'}}} | 16 digits",
        "{'op':'step','commands':{'nz':1,'rudder_deg':1}} | not both",
        "{'op':'step','commands':{'elevator_deg':1,'throttle':[1,-1]}} | from 0 to 1",
        "{'op':'reset','aircraft':[0,2]} | from 0 to 1, not 2",
      })
  void aBadRequestGetsAnErrorAndChangesNothing(String request, String words) {
    String step = "{'op':'step'}";
    List<JsonNode> replies = serve(START, step, request, " \r", step);
    assertThat(replies).hasSize(4);
    assertThat(replies.get(2).get("ok").asBoolean()).isFalse();
    assertThat(replies.get(2).get("error").asText()).contains(words);
    assertThat(replies.get(3)).isEqualTo(serve(START, step, step).get(2));
  }

  @Property(tries = 100, seed = "1")
  void anyLineIsAnswered(@ForAll String line) {
    List<JsonNode> replies = serve("{" + line.replace('\n', ' '), "{'op':'step'}");
    assertThat(replies).hasSize(2);
    assertThat(replies.get(1).get("error").asText()).contains("start first");
  }

  @Property(tries = 200, seed = "1")
  void packedNumbersAreTheirBits(@ForAll long bits) throws IOException {
    double value = Double.longBitsToDouble(bits * 0x9e3779b97f4a7c15L);
    HexFormat hex = HexFormat.of();
    assertPacks(Packed.Width.F64, value, hex.toHexDigits(Double.doubleToRawLongBits(value)));
    float single = (float) bits / 7;
    assertPacks(Packed.Width.F32, single, hex.toHexDigits(Float.floatToRawIntBits(single)));
  }

  private static void assertPacks(Packed.Width width, double value, String digits)
      throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (var out = Json.compact(bytes)) {
      new Packed(width, new double[] {value}).write(out);
    }
    assertThat(bytes.toString(StandardCharsets.UTF_8))
        .isEqualTo("{\"" + width.key() + "\":\"" + digits + "\"}");
    assertThat(Packed.parse(width, digits)).containsExactly(value);
  }
}
