package io.github.doodleraster.verify;

import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.raster.Renderer;
import io.github.doodleraster.verify.Verdict.Outcome;
import io.github.doodleraster.verify.bounds.Bounds;
import io.github.doodleraster.verify.bounds.Envelope;
import io.github.doodleraster.verify.bounds.Precision;
import io.github.doodleraster.verify.model.Geometry;
import io.github.doodleraster.verify.model.Hypothesis;
import io.github.doodleraster.verify.model.Observed;
import io.github.doodleraster.verify.model.Vertices;
import io.github.doodleraster.verify.pixels.Fit;
import io.github.doodleraster.verify.pixels.Reference;
import io.github.doodleraster.verify.pixels.Search;
import io.github.doodleraster.verify.pixels.ShadingOrder;
import io.github.doodleraster.verify.pose.Evaluation;
import io.github.doodleraster.verify.pose.Orders;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** One comparison: from the strongest kind of evidence to the weakest, until one decides. */
final class Inquiry {
  /**
   * Pixels on which the right shader must fail before a mistake that fits is not put down to
   * chance.
   */
  private static final int DECISIVE = 64;

  /**
   * A profile is the device if it gives this many wobbling pixels for each one that it does not.
   */
  private static final int RECOGNISED = 100;

  /**
   * Where a profile gives all but so few pixels, a mistake that fits only within bounds is chance.
   */
  private static final int STRAY = 8;

  private final Verifier given;
  private final Precision precision;
  private final Observed observed;
  private final Hypothesis right;
  private final Geometry geometry;
  private final SineTable sines;
  private final Search search;
  private final List<String> details = new ArrayList<>();
  private Envelope envelope;

  Inquiry(Verifier given, Observed observed) {
    this.given = given;
    this.observed = observed;
    precision = given.precision;
    right = new Hypothesis(given.list, observed);
    geometry = new Geometry(given.list);
    sines = given.sineTable();
    search =
        new Search(
            given.gpu == null ? Gpu.all() : List.of(given.gpu), sines, given.positions, observed);
  }

  Verdict verdict() {
    Fit fit = search.exact(right);
    if (fit != null) {
      return exactMatch(fit);
    }
    List<Diagnosis.Suspect> suspects =
        Diagnosis.suspects(
            right, given.scene, h -> search.mayFit(h, precision.orLooser(Precision.PROFILES)));
    Diagnosis exact = Diagnosis.of(suspects, h -> search.exactSoon(h));
    // On a device with no profile, a tie that falls the other way can look just like a mistake.
    if (exact.found()
        && (given.gpu != null
            || !Bounds.cover(given.list)
            || isMisread(exact.fit().candidate())
            || search.bounded(right, Precision.PROFILES, true) == null)) {
      Gpu gpu = exact.fit().candidate().gpu();
      Difference difference = closest(search.on(gpu, sines));
      details.add("pixels: " + difference.count() + " differ from " + gpu + "'s right frame");
      return verdict(
          Outcome.MISMATCH,
          gpu + " gives every pixel, but only with a mistake in the port",
          exact.fit(),
          exact,
          difference);
    }
    if (given.gpu != null) {
      Difference difference = closest(search);
      details.add("pixels: " + difference.count() + " differ from the closest legal evaluation");
      Diagnosis causes = bounded(suspects, Precision.PROFILES, difference).orElse(this::byVertices);
      return mismatch(
          given.gpu
              + " cannot have drawn this "
              + (given.positions == null ? "frame" : "frame with these vertices"),
          causes,
          difference);
    }
    return hashIsKnown() ? withinBounds(suspects) : withUnknownHash(suspects);
  }

  /** Whether a candidate is the right frame, read wrongly in more pixels than chance would give. */
  private boolean isMisread(Reference candidate) {
    return candidate.vertices().geometry().list() == given.list
        && observed.differing(candidate.render()).cardinality() >= DECISIVE;
  }

  private Verdict exactMatch(Fit fit) {
    Gpu gpu = fit.candidate().gpu();
    Difference difference = Difference.none(fit.candidate(), observed);
    int uncertain = observed.differing(difference.expected()).cardinality();
    details.add("order: " + fit.order());
    List<String> alike =
        Gpu.all().stream()
            .filter(other -> given.gpu == null && sines == null && other != gpu)
            .filter(
                other ->
                    observed.differing(Renderer.of(other).render(given.list).rawPixels()).isEmpty())
            .map(Gpu::name)
            .toList();
    if (!alike.isEmpty()) {
      details.add("alike: the same frame comes from " + String.join(", ", alike));
    }
    describeVertices(fit.candidate().vertices());
    details.add(
        uncertain == 0
            ? "pixels: all are exact"
            : "pixels: all are exact but "
                + uncertain
                + ", each of which has a value that "
                + gpu
                + "'s stated uncertainty gives");
    String reason = gpu + (sines == null ? "" : ", with the given sines,") + " gives every pixel";
    return verdict(
        Outcome.MATCH, reason, fit, unseen(fit, search.on(gpu, sines)::exactSoon), difference);
  }

  /** Whether the pose can be worked out with no profile of the device's rasterizer. */
  private boolean hashIsKnown() {
    boolean[] usesSine = {false};
    Evaluation.of(Gpu.IEEE.arithmetic())
        .withSine(
            x -> {
              usesSine[0] = true;
              return 0;
            })
        .run(geometry);
    return sines != null
        || !usesSine[0]
        || given.positions != null && search.vertices(right, true) != null;
  }

  private Verdict withinBounds(List<Diagnosis.Suspect> suspects) {
    Fit fit = search.bounded(right, precision, true);
    if (fit == null) {
      Difference closest = closest(search);
      if (given.positions != null && search.bounded(right, precision, false) != null) {
        return unknown(
            "the hash is exact and every pixel is within bounds, but no order that was tried gives the vertices' last bits",
            "if the port rearranges its algebra after the hash, compare without the vertices",
            closest);
      }
      Difference difference =
          closest.outside(new Bounds(closest.reference().vertices(), precision));
      describeOutside(difference);
      Diagnosis causes = bounded(suspects, precision, closest).orElse(this::byVertices);
      return mismatch(
          "no device that keeps to the specifications draws this frame with this hash",
          causes,
          difference);
    }
    Difference difference = Difference.none(fit.candidate(), observed);
    details.add("order: " + fit.vertexOrder());
    describeVertices(fit.candidate().vertices());
    if (!Bounds.cover(given.list)) {
      return unknown(
          "no profile gives every pixel, and a fragment stage of your own has no bounds",
          "use the built-in Shading to check the rest, or name the device",
          difference);
    }
    details.add(
        "exactly: the hash, its constants and the time step"
            + (sines == null ? "" : ", with the device's own sines"));
    details.add(
        "within bounds: "
            + (given.positions == null ? "the offsets' centre and scale, " : "")
            + "coverage, filtering, shading and blending, for "
            + precision);
    return verdict(
        Outcome.MATCH,
        "the hash is exact, and every pixel is within what the specifications allow",
        null,
        unseen(fit, h -> search.bounded(h, precision, true)),
        difference);
  }

  private Verdict withUnknownHash(List<Diagnosis.Suspect> suspects) {
    Difference closest = closest(search);
    Function<Geometry, Optional<Bounds>> anyHash =
        given.positions == null
            ? g -> new Envelope(g).bounds(precision)
            : g ->
                Optional.of(
                    new Bounds(
                        Evaluation.of(Gpu.IEEE.arithmetic()).run(g).at(given.positions),
                        precision));
    Bounds bounds = anyHash.apply(geometry).orElse(null);

    int[] legal =
        given.positions == null
            ? closest.expected()
            : new Reference(
                    Gpu.IEEE,
                    closest.reference().vertices().at(given.positions),
                    ShadingOrder.USUAL,
                    false)
                .render();
    Supplier<Diagnosis> likely =
        () -> bounded(suspects, precision, closest).orElse(this::byVertices);
    if (given.positions != null && envelope().firstOutside(given.positions) >= 0) {
      return mismatch("no legal hash puts the vertices where they are", likely.get(), closest);
    }
    if (bounds != null && !search.admits(bounds, observed, legal)) {
      Difference difference = closest.withWrong(bounds.outside(observed, legal, Integer.MAX_VALUE));
      describeOutside(difference);
      String reason =
          given.positions == null
              ? "no legal hash could have drawn this frame"
              : "the given vertices cannot have drawn this frame";
      return mismatch(reason, likely.get().orElse(() -> inPixels(anyHash, closest)), difference);
    }
    Vertices pose = closest.reference().vertices();
    Bounds posed = new Bounds(pose, precision);
    int astray = posed.outside(observed, closest.expected(), DECISIVE).cardinality();
    Diagnosis causes =
        astray < DECISIVE
            ? Diagnosis.NONE
            : bounded(suspects, Precision.PROFILES, closest).orElse(this::byVertices);
    if (causes.found()) {
      Difference outside = closest.outside(posed);
      describeOutside(outside);
      return mismatch("the frame is that of a port with a mistake", causes, outside);
    }
    if (astray > 0 && isRecognised(closest)) {
      Difference stray = closest.outside(envelope().around(pose, precision));
      if (stray.count() > 0) {
        describeOutside(stray);
        return mismatch(
            closest.reference().gpu() + " gives nearly every pixel, but no device gives the rest",
            Diagnosis.NONE,
            stray);
      }
    }
    details.add(
        given.positions != null
            ? "within bounds: every pixel, for the given vertices and "
                + precision
                + "; the hash is unchecked"
            : "pixels: "
                + closest.count()
                + " differ from the closest profile, "
                + closest.reference().gpu()
                + (astray == 0 ? ", all by no more than another device may" : ""));
    return unknown(
        "no profile and no known mistake explains this frame; the device may have a sine of its own, or the port another hash",
        "give the device's own sines (probe, then --sines, or Verifier.withSines); if it has a profile, name it (--gpu, Verifier.withGpu)",
        closest);
  }

  /** Whether a profile gives so much of the wobble that it must be the device's. */
  private boolean isRecognised(Difference closest) {
    Reference right = closest.reference();
    Vertices still = envelope().middle();
    int wobbling =
        observed
            .differing(
                new Reference(right.gpu(), still, right.coloring(), right.downward()).render())
            .cardinality();
    return (long) closest.count() * RECOGNISED <= wobbling;
  }

  /**
   * The mistakes that fit within bounds. None if the right shader does, as any unseen one would.
   */
  private Diagnosis bounded(List<Diagnosis.Suspect> suspects, Precision bits, Difference closest) {
    if (closest.count() <= STRAY) {
      return Diagnosis.NONE;
    }
    Diagnosis causes = Diagnosis.of(suspects, h -> search.bounded(h, bits, false));
    return causes.found() && search.bounded(right, bits, false) != null ? Diagnosis.NONE : causes;
  }

  /** The mistakes that give the given vertices, where the right shader does not. */
  private Diagnosis byVertices() {
    if (given.positions == null || search.vertices(right, false) != null) {
      return Diagnosis.NONE;
    }
    return Diagnosis.of(
        Diagnosis.suspects(right, given.scene, h -> true), h -> search.vertices(h, false));
  }

  /** The mistakes, of those that move no vertex, that bring every pixel within some bounds. */
  private Diagnosis inPixels(Function<Geometry, Optional<Bounds>> bounds, Difference closest) {
    if (closest.count() <= STRAY) {
      return Diagnosis.NONE;
    }
    List<Diagnosis.Suspect> suspects =
        Diagnosis.suspects(right, given.scene, h -> true).stream()
            .filter(s -> !s.mistake().movesVertices)
            .toList();
    Fit any = new Fit(closest.reference(), null, null);
    return Diagnosis.of(
        suspects,
        h ->
            bounds
                    .apply(new Geometry(h.list()))
                    .filter(b -> search.admits(b, h.observed(), null))
                    .isPresent()
                ? any
                : null);
  }

  /** The mistakes that fit too. One that leaves every vertex where it is needs no judge. */
  private Diagnosis unseen(Fit fit, Function<Hypothesis, Fit> judge) {
    long digest = fit.candidate().vertices().digest();
    return Diagnosis.of(
        Diagnosis.suspects(right, given.scene, h -> true),
        (mistake, h) ->
            mistake.movesVertices && fit.evaluation().run(new Geometry(h.list())).digest() == digest
                ? fit
                : judge.apply(h));
  }

  private Difference closest(Search among) {
    Reference closest = among.closest(right).candidate();
    describeVertices(closest.vertices());
    return Difference.exact(closest, observed);
  }

  private Envelope envelope() {
    envelope = envelope == null ? new Envelope(geometry) : envelope;
    return envelope;
  }

  private void describeVertices(Vertices expected) {
    if (given.positions != null) {
      details.add(Divergence.describe(expected, given.positions, this::envelope));
    }
  }

  private void describeOutside(Difference difference) {
    details.add("pixels: " + difference.count() + " outside the bounds for " + precision);
  }

  private Verdict mismatch(String reason, Diagnosis causes, Difference difference) {
    if (!causes.found()) {
      if (search.cutShort()) {
        return unknown(
            "the vertex stage has more than "
                + Orders.LIMIT
                + " legal evaluations, and none that was tried explains this frame",
            "verify a shorter stage",
            difference);
      }
      details.add(
          "no known mistake explains it; check the constants, the uniforms and the texture");
    }
    return verdict(Outcome.MISMATCH, reason, null, causes, difference);
  }

  private Verdict unknown(String reason, String next, Difference difference) {
    details.add("next: " + next);
    return verdict(Outcome.UNKNOWN, reason, null, Diagnosis.NONE, difference);
  }

  private Verdict verdict(
      Outcome outcome, String reason, Fit exact, Diagnosis mistakes, Difference difference) {
    if (!observed.hasAlpha()) {
      details.add("alpha: not checked, since the capture has none");
    }
    return new Verdict(outcome, reason, exact, given.gpu, mistakes.mistakes(), details, difference);
  }
}
