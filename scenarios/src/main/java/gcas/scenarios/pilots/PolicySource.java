package gcas.scenarios.pilots;

import gcas.autopilot.policy.Policy;
import java.util.List;
import java.util.Optional;

/** Supplies the policies that a scenario asks for with {@code type: policy}. */
@FunctionalInterface
public interface PolicySource {
  PolicySource NONE = request -> Optional.empty();

  /**
   * What a scenario asks for.
   *
   * @param name as under {@code name}, or else {@code pilot}, {@code guardian} or {@code
   *     inner_loop}
   * @param inputs the names of the columns that it will be given, such as {@code phi_rad}
   * @param outputs the names of those that it must give
   */
  record Request(String name, List<String> inputs, List<String> outputs) {}

  /** Is asked again whenever the scenario is changed. Empty if there is no such policy. */
  Optional<Policy> find(Request request);
}
