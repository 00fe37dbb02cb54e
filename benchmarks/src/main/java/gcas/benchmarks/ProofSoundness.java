package gcas.benchmarks;

import gcas.proof.Proof;
import gcas.proof.ProofProblem;
import gcas.proof.Prover;
import gcas.proof.audit.ProofAudit;
import gcas.proof.audit.ProofAudit.Counts;
import gcas.proof.audit.RandomBox;
import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;

/**
 * Proves random boxes, and looks for finely integrated flights that the proofs leave out. It does
 * the same with half the error terms, to show that it would find them. Arguments: the number of
 * boxes, and the first seed. The exit status is 1 if a proof is wrong or the halving goes unseen.
 */
public final class ProofSoundness {
  private static final int CELLS_IN_BOX = 4;
  private static final int FLIGHTS_IN_CELL = 64;
  private static final Duration TIME_FOR_BOX = Duration.ofSeconds(5);

  private ProofSoundness() {}

  public static void main(String[] args) {
    int boxes = args.length > 0 ? Integer.parseInt(args[0]) : 200;
    long first = args.length > 1 ? Long.parseLong(args[1]) : 1000;
    Prover.Options options = new Prover.Options(1, TIME_FOR_BOX, true, Optional.empty(), s -> {});
    Map<Proof.Answer, Integer> answers = new EnumMap<>(Proof.Answer.class);
    Counts sound = Counts.NONE;
    Counts halved = Counts.NONE;
    int audited = 0;
    int caught = 0;
    for (long seed = first; audited < boxes; seed++) {
      ProofProblem problem = ProofProblem.of(RandomBox.of(seed));
      Proof proof = Prover.prove(problem, options);
      Counts whole = new ProofAudit(problem, FLIGHTS_IN_CELL, 1).of(proof, CELLS_IN_BOX);
      Counts half = new ProofAudit(problem, FLIGHTS_IN_CELL, 0.5).of(proof, 1);
      System.out.printf(
          "seed %d: %s, %.4f in %d cells; %d faults, and %d if halved. %s%n",
          seed,
          proof.answer().label(),
          proof.provedShare(),
          proof.parts().size(),
          whole.faults(),
          half.faults(),
          proof.reason());
      answers.merge(proof.answer(), 1, Integer::sum);
      sound = sound.plus(whole);
      halved = halved.plus(half);
      audited += whole.cells() > 0 ? 1 : 0;
      caught += half.faults() > 0 ? 1 : 0;
    }
    System.out.println(audited + " boxes had a proved part, of " + answers);
    System.out.println("as proved: " + sound);
    System.out.println("with half the errors: " + halved + ", in " + caught + " boxes");
    System.exit(sound.faults() == 0 && caught > 0 ? 0 : 1);
  }
}
