package io.github.doodleraster.verify;

import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.verify.Verdict.Outcome;
import io.github.doodleraster.verify.bounds.Tolerance;
import io.github.doodleraster.verify.check.Comparison;
import io.github.doodleraster.verify.check.Levels;
import io.github.doodleraster.verify.check.Matcher;
import io.github.doodleraster.verify.check.Observed;
import io.github.doodleraster.verify.check.Reference;
import io.github.doodleraster.verify.explain.Catalogue;
import io.github.doodleraster.verify.explain.Chance;
import io.github.doodleraster.verify.explain.Change;
import io.github.doodleraster.verify.explain.Clock;
import io.github.doodleraster.verify.explain.Controls;
import io.github.doodleraster.verify.explain.Diagnosis;
import io.github.doodleraster.verify.explain.Difference;
import io.github.doodleraster.verify.explain.Explanation;
import io.github.doodleraster.verify.explain.Findings;
import io.github.doodleraster.verify.explain.FreePose;
import io.github.doodleraster.verify.explain.Given;
import io.github.doodleraster.verify.explain.Hypothesis;
import io.github.doodleraster.verify.explain.Reason;
import io.github.doodleraster.verify.explain.Sprites;
import io.github.doodleraster.verify.explain.Unseen;
import io.github.doodleraster.verify.pose.Envelope;
import io.github.doodleraster.verify.pose.Judgement;
import io.github.doodleraster.verify.pose.Judgement.Grade;
import io.github.doodleraster.verify.pose.Lazy;
import io.github.doodleraster.verify.pose.Measurement;
import io.github.doodleraster.verify.pose.Poses;
import io.github.doodleraster.verify.pose.Unknowns;
import io.github.doodleraster.verify.pose.Vertices;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Supplier;

/**
 * Decides whether a capture is right. It is the only place that picks an outcome, and {@link
 * #decide} is the table in {@code docs/verifying.md}.
 */
final class Decision {
  private static final List<Change> OTHER_DEVICE = List.of(Change.of(Difference.OTHER_DEVICE));

  final Given given;
  private final Observed observed;

  /** Whether the capture's alpha was left out, since it may have been forced to 255. */
  private final boolean isAlphaExcused;

  /** The capture's pixels in sRGB, if its file gives them another colour space; or null. */
  private final int[] inSrgb;

  final Hypothesis intended;

  /** Tries every profile; and only the named one, if there is one. */
  private final Matcher anyDevice;

  private final Matcher matcher;
  private final Chance chance;
  private final Supplier<Unknowns> unknowns;
  private final Supplier<List<Change>> catalogue;
  private final Map<List<Change>, Optional<Measurement>> measured = new HashMap<>();

  private Decision(Given given, Observed capture, int[] inSrgb, boolean isAlphaExcused) {
    this.given = given;
    this.inSrgb = inSrgb;
    this.isAlphaExcused = isAlphaExcused;
    observed = isAlphaExcused ? capture.withoutAlpha() : capture;
    intended =
        Hypothesis.of(
            given.scene() == null ? Sprites.sceneOf(given.list()) : given.scene(), observed);
    List<Gpu> gpus = given.gpus();
    anyDevice = new Matcher(new Poses(gpus, given.sine()), given.loosest(), given.positions());
    matcher = given.gpu() == null ? anyDevice : anyDevice.on(gpus.subList(0, 1));
    unknowns = new Lazy<>(() -> new Unknowns(intended.withAnyHash()));
    catalogue = new Lazy<>(() -> Catalogue.of(intended));
    chance = new Chance(given, unknowns, anyDevice.poses(), catalogue);
  }

  /** The verdict on one capture. */
  static Verdict onFrame(Given given, Observed observed, int[] inSrgb) {
    Verdict verdict = new Decision(given, observed, inSrgb, false).decide();
    if (!mayHaveForcedAlpha(verdict, observed)) {
      return verdict;
    }
    // Such a mismatch stands only if the colours alone do not excuse it. An opaque target's blend
    // keeps alpha at 255 too, and is named unless the colours are exact.
    Verdict colors = new Decision(given, observed, inSrgb, true).decide();
    boolean mayBeBlend = verdict.causes().contains(Mistake.of(Difference.BLEND_MODE));
    boolean areExact =
        colors.findings.reason() == Reason.OPAQUE
            && colors.findings.comparison().tolerance().isExact();
    return colors.outcome() == Outcome.MISMATCH || (mayBeBlend && !areExact) ? verdict : colors;
  }

  /**
   * The verdict on an animation, given a way to judge each frame. It is that of the first frame
   * that shows a fault.
   */
  static Verdict onAnimation(Clock clock, IntFunction<Verdict> judge) {
    int firstWrong = clock.firstWrong();
    boolean keepsTime = firstWrong == clock.count();
    List<Verdict> verdicts = new ArrayList<>();
    for (int n = 0; n < clock.count(); n++) {
      if (n < firstWrong && clock.repeats(n)) {
        continue;
      }
      Verdict verdict = judge.apply(n).ofFrame(n, clock.count());
      Findings findings = verdict.findings;
      boolean isOwnFault =
          verdict.outcome() == Outcome.MISMATCH && (keepsTime || !findings.mayBeOfClock());
      // A wobble that is dead looks frozen under any clock.
      if (isOwnFault || (!keepsTime && findings.reason() == Reason.DEAD_WOBBLE)) {
        return verdict;
      }
      if (n == firstWrong) {
        return verdict.with(Outcome.MISMATCH, findings.ofClock(clock.faults()));
      }
      if (keepsTime && !verdicts.isEmpty()) {
        Set<Integer> frozen = frozenDraws(clock, verdicts.get(verdicts.size() - 1), verdict);
        if (!frozen.isEmpty()) {
          return verdict.with(Outcome.MISMATCH, findings.ofClock(List.of(Clock.frozen(frozen))));
        }
      }
      verdicts.add(verdict);
    }
    List<Verdict> pooled = pooled(verdicts);
    Verdict first = pooled.stream().filter(it -> !it.isMatch()).findFirst().orElse(pooled.get(0));
    return first.isMatch() && clock.passesFrozen()
        ? first.with(Outcome.UNKNOWN, first.findings.because(Reason.FROZEN_PASSES))
        : first;
  }

  private static Set<Integer> frozenDraws(Clock clock, Verdict earlier, Verdict later) {
    FreePose before = earlier.findings.free();
    FreePose after = later.findings.free();
    return before == null || after == null
        ? Set.of()
        : clock.frozenDraws(earlier.frame(), before.offsets(), later.frame(), after.offsets());
  }

  /** Poses that each show too few offsets are judged together. */
  private static List<Verdict> pooled(List<Verdict> verdicts) {
    List<Verdict> few =
        verdicts.stream().filter(it -> it.findings.reason() == Reason.TOO_FEW_OFFSETS).toList();
    if (few.size() < 2) {
      return verdicts;
    }
    Judgement all = FreePose.together(few.stream().map(it -> it.findings.free()).toList());
    return verdicts.stream().map(it -> few.contains(it) ? it.decision.again(it, all) : it).toList();
  }

  /** Rows 3 to 5 of the table for a frame, now that more is known of its pose. */
  private Verdict again(Verdict frame, Judgement all) {
    FreePose free = frame.findings.free().with(all);
    Verdict verdict =
        given.anyPose() && free.isPlausible()
            ? controlled(Findings.passing(Reason.IN_ANY_POSE, free.match()).in(free))
            : all.is(Grade.IMPOSSIBLE)
                ? mismatch(Findings.passing(Reason.IMPOSSIBLE_POSE, free.match()).in(free))
                : cannotTell(doubt(free));
    return frame.with(verdict.outcome(), verdict.findings);
  }

  private Verdict decide() {
    // 1. A profile gives every pixel.
    Optional<Comparison> tightest = matcher.tightest(given.list(), observed);
    if (tightest.filter(it -> it.tolerance().isExact()).isPresent()) {
      return controlled(Findings.passing(Reason.EXACT, tightest.get()));
    }

    // 2. A change fits more tightly, beyond chance.
    Reference closest =
        tightest.isPresent()
            ? tightest.get().reference()
            : Diagnosis.closest(intended, given, matcher.poses());
    Comparison exactly = new Comparison(closest, observed, Tolerance.EXACT);
    if (tightest.isEmpty() && inSrgb != null && Diagnosis.isNearer(inSrgb, intended, closest)) {
      return cannotTell(
          Findings.failing(Reason.CONVERTED, exactly).naming(Difference.COLOR_PROFILE));
    }
    Diagnosis diagnosis =
        new Diagnosis(
            intended, catalogue.get(), anyDevice, chance, closest, () -> measure(List.of()));
    List<Explanation> explanations = explanations(diagnosis, tightest);
    if (!explanations.isEmpty()) {
      return mismatch(explained(explanations, closest, null));
    }

    // 3. Every pixel is within tight bounds for a listed pose, or for any that is accepted.
    if (tightest.filter(it -> it.tolerance().allowsMatch()).isPresent()) {
      return given.expectsExact()
          ? cannotTell(Findings.passing(Reason.NOT_EXACT, tightest.get()))
          : controlled(Findings.passing(Reason.WITHIN_BOUNDS, tightest.get()));
    }
    Comparison listed = exactly.with(given.loosest());
    Supplier<Optional<Findings>> outOfEnvelope =
        new Lazy<>(
            () ->
                Envelope.of(unknowns.get())
                    .flatMap(all -> blame(Reason.NO_POSE, listed.within(all))));
    // A fit is slow. It cannot help if a listed pose shows, no pose mends the pixels, and the
    // search found no change that nearly does.
    boolean isPastFitting =
        tightest.isEmpty()
            && given.positions() == null
            && diagnosis.recognisesPose()
            && outOfEnvelope.get().isPresent()
            && !diagnosis.hasLead();
    Optional<FreePose> free =
        isPastFitting
            ? Optional.empty()
            : FreePose.find(intended, diagnosis, catalogue.get(), matcher, chance, this::measure);
    if (given.anyPose() && free.filter(FreePose::isPlausible).isPresent()) {
      return controlled(Findings.passing(Reason.IN_ANY_POSE, free.get().match()).in(free.get()));
    }

    // 4. No possible pose brings it within the specifications' bounds.
    if (tightest.isPresent()) { // So a listed pose does, and row 4 cannot hold.
      return cannotTell(Findings.passing(Reason.ONLY_LOOSE_BOUNDS, tightest.get()));
    }
    Optional<Findings> blame =
        free.isPresent()
            ? blameOfPose(free.get(), exactly)
            : blameOfPixels(listed, diagnosis, outOfEnvelope);
    if (blame.isPresent()) {
      return mismatch(blame.get());
    }

    // 5. None of these.
    Reason reason = matcher.isComplete() ? Reason.NO_POSE_FOUND : Reason.TOO_MANY_ORDERS;
    return cannotTell(
        free.map(Decision::doubt)
            .orElse(Findings.failing(reason, exactly).hinting(diagnosis.hint())));
  }

  /** A comparison that passes is a match only if the same test would have failed a wrong frame. */
  private Verdict controlled(Findings findings) {
    Optional<Findings> objection =
        new Controls(findings, given, intended, unknowns).objection(chance);
    if (objection.isPresent() || isAlphaExcused) {
      return cannotTell(objection.orElse(findings.because(Reason.OPAQUE)));
    }
    return new Verdict(this, Outcome.MATCH, findings);
  }

  /** The differences that a match does not rule out. */
  List<Difference> unseen(Comparison match) {
    return Unseen.in(match, intended, catalogue.get(), matcher, chance);
  }

  /** Nearly any change would explain a blank capture. Another device is a difference too. */
  private List<Explanation> explanations(Diagnosis diagnosis, Optional<Comparison> named) {
    if (observed.isBlank()) {
      return List.of();
    }
    Optional<Comparison> onAny =
        matcher == anyDevice ? named : anyDevice.tightest(given.list(), observed);
    boolean isExact = onAny.filter(it -> it.tolerance().isExact()).isPresent();
    List<Explanation> found = isExact ? List.of() : diagnosis.explanations(onAny);
    if (found.isEmpty()) {
      return onAny.stream()
          .filter(it -> it.tolerance().allowsMatch() && given.isOtherDevice(it))
          .filter(it -> chance.needsOtherDevice(it, named))
          .map(it -> new Explanation(OTHER_DEVICE, it))
          .toList();
    }
    return found.stream().map(it -> given.isOtherDevice(it.match()) ? onNamed(it) : it).toList();
  }

  private Explanation onNamed(Explanation other) {
    Hypothesis changed = intended.with(other.changes());
    Optional<Comparison> named = matcher.tightest(changed.list(), changed.observed());
    return named.isEmpty() || chance.needsOtherDevice(other.match(), named)
        ? other.and(OTHER_DEVICE)
        : new Explanation(other.changes(), named.get());
  }

  private Findings explained(List<Explanation> explanations, Reference closest, FreePose free) {
    Explanation first = explanations.get(0);
    // The right frame is shown as the explanation's device draws it, unless it has no such pose.
    boolean isElsewhere =
        given.isOtherDevice(first.match())
            || (free != null && first.changes().stream().anyMatch(Change::movesVertices));
    Comparison shown =
        isElsewhere
            ? new Comparison(closest, observed, Tolerance.EXACT)
            : first.match().with(given.list(), observed);
    return Findings.failing(Reason.EXPLAINED, shown).explainedBy(explanations).in(free);
  }

  private Optional<Measurement> measure(List<Change> ofPixels) {
    return measured.computeIfAbsent(
        ofPixels, changes -> FreePose.measure(given, intended, changes));
  }

  /** Whether a right port must have one of the poses that were tried. */
  private boolean triedEveryPose() {
    return given.knowsPose() && !given.anyPose() && matcher.isComplete();
  }

  /** No listed pose passes, but a measured one does. Is it a possible one? */
  private Optional<Findings> blameOfPose(FreePose free, Comparison exactly) {
    if (!free.explanations().isEmpty()) {
      return Optional.of(explained(free.explanations(), exactly.reference(), free));
    }
    Optional<Reason> reason =
        free.judgement().is(Grade.IMPOSSIBLE)
            ? Optional.of(Reason.IMPOSSIBLE_POSE)
            : outOfReach(free.vertices())
                .or(() -> Optional.of(Reason.OTHER_POSE).filter(it -> triedEveryPose()));
    return reason.map(it -> Findings.failing(it, exactly).in(free));
  }

  /** No pose was found that passes. The possible ones are given, or listed, or in the envelope. */
  private Optional<Findings> blameOfPixels(
      Comparison listed, Diagnosis diagnosis, Supplier<Optional<Findings>> outOfEnvelope) {
    Optional<Findings> blame;
    if (given.positions() != null) {
      Comparison atGiven = listed.with(listed.vertices().at(given.positions()));
      blame =
          outOfReach(atGiven.vertices())
              .map(it -> Findings.failing(it, listed))
              .or(() -> blame(Reason.NOT_THESE_VERTICES, atGiven));
      if (blame.isEmpty() && triedEveryPose()) {
        blame = blame(Reason.NOT_THIS_POSE, listed);
      }
    } else if (diagnosis.recognisesPose()) {
      boolean isWrong =
          triedEveryPose() || outOfEnvelope.get().isPresent() || diagnosis.staysWrong(listed);
      // With no hash there is no pose to recognise, and so the vertices may be wrong too.
      Reason reason = unknowns.get().exist() ? Reason.WRONG_PIXELS : Reason.WRONG_PICTURE;
      blame = isWrong ? blame(reason, listed) : Optional.empty();
    } else {
      blame = triedEveryPose() ? blame(Reason.NOT_THIS_POSE, listed) : outOfEnvelope.get();
    }
    return blame.map(diagnosis::describe);
  }

  private static Optional<Findings> blame(Reason reason, Comparison comparison) {
    return comparison.isToBlame()
        ? Optional.of(Findings.failing(reason, comparison))
        : Optional.empty();
  }

  /** Only the device's own vertices are sure enough for one alone to be blamed. */
  private Optional<Reason> outOfReach(Vertices measured) {
    Optional<Vertices> envelope =
        given.positions() == null ? Optional.empty() : Envelope.of(unknowns.get());
    return envelope
        .filter(it -> !it.reachTo(measured, given.loosest().subPixelStep()))
        .map(it -> Reason.VERTEX_OUT_OF_REACH);
  }

  private static Findings doubt(FreePose free) {
    Reason reason =
        switch (free.judgement().grade()) {
          case PLAUSIBLE -> Reason.BITS_NOT_CHECKED;
          case TOO_FEW -> Reason.TOO_FEW_OFFSETS;
          default -> Reason.DOUBTFUL_POSE;
        };
    return Findings.passing(reason, free.match()).in(free);
  }

  /** Many a screenshot has its alpha forced to 255, which says nothing against the port. */
  private static boolean mayHaveForcedAlpha(Verdict verdict, Observed observed) {
    return verdict.outcome() == Outcome.MISMATCH
        && observed.hasAlpha()
        && Levels.areOpaque(observed.pixels())
        && !Levels.areOpaque(verdict.findings.comparison().reference().render());
  }

  private Verdict mismatch(Findings findings) {
    return new Verdict(this, Outcome.MISMATCH, findings);
  }

  private Verdict cannotTell(Findings findings) {
    return new Verdict(this, Outcome.UNKNOWN, findings);
  }
}
