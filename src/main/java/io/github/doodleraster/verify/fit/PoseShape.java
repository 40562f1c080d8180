package io.github.doodleraster.verify.fit;

import io.github.doodleraster.verify.fit.FittedPose.Input;
import io.github.doodleraster.verify.fit.FittedPose.Offset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * A fitted pose, judged as a doodle from the offsets that the picture shows.
 *
 * @param kind the judgement
 * @param scale the measured noise scale over the scene's; NaN with fewer than two facts
 * @param centre the middle of the offsets' range: 0 if legal, 0.5 if they run from 0 to 1
 * @param facts how many independent values were seen
 * @param draw the one draw that all this is about, or -1 for the whole frame
 */
public record PoseShape(Kind kind, double scale, double centre, int facts, int draw) {
  /** How often a legal pose may be accused: a fifth of 1 in 10,000, as no hash is quite even. */
  static final double FALSE_ACCUSATION = 2e-5;

  /** The limit on passing a wrong pose, and on calling a legal one unclear: half of 1 in 1,000. */
  static final double FALSE_PASS = 5e-4;

  /** The smallest mistakes of scale that must not pass. */
  static final double LARGER = 1.5;

  static final double SMALLER = 0.5;

  /** A normal error exceeds so many standard errors to one side 3 times in 100,000. */
  static final double SURE = 4;

  /** A third of a larger pose's values are beyond reach; a few may be the fit's own failures. */
  static final double SHARE_BEYOND = 0.1;

  /** Three normal errors of {@link #SURE} size do not happen together. */
  static final int FEWEST_BEYOND = 3;

  /** How often at most a legal pose may get "cannot tell" because a small draw hardly moved. */
  static final double FALSE_DOUBT = 0.05;

  /** Halfway between the centre of a legal pose and that of one from 0 to 1, over the scale. */
  static final double OFF_CENTRE = 0.25;

  /** A scale within this of 1 does not describe what is wrong with a pose. */
  static final double OFF_SCALE = 0.15;

  /** What the offsets are. */
  public enum Kind {
    /** Within the noise scale, reaching about that far, centred and spread out. */
    LEGAL,
    /** Too few are visible for any pose to be called legal. */
    TOO_FEW,
    /** Neither surely legal nor surely one of the mistakes. */
    UNCLEAR,
    /** They are 0. */
    NO_WOBBLE,
    /** They are centred, on a wider or a narrower range. */
    OTHER_SCALE,
    /** Their range is not centred on 0. */
    UNCENTRED,
    /** They are all the same, and not 0. */
    COLLAPSED;

    /** Whether no legal hash gives such a pose. */
    public boolean isWrong() {
      return compareTo(UNCLEAR) > 0;
    }
  }

  /** Judges the whole frame and each of its draws. */
  public static PoseShape of(FittedPose pose) {
    return of(pose.offsets());
  }

  /** Judges some offsets, such as one draw's or those of several fits. */
  public static PoseShape of(List<Offset> offsets) {
    List<Offset> moving = offsets.stream().filter(o -> o.input().hash() != null).toList();
    Map<Integer, List<Offset>> draws =
        moving.stream()
            .collect(Collectors.groupingBy(Offset::draw, TreeMap::new, Collectors.toList()));
    // Half of each allowance goes to the whole, and the draws share the rest.
    PoseShape whole = judge(moving, -1, draws.size() > 1 ? 2 : 1);
    List<PoseShape> parts = new ArrayList<>();
    if (draws.size() > 1) {
      draws.forEach((draw, some) -> parts.add(judge(some, draw, 2 * draws.size())));
    }
    List<PoseShape> wrong = parts.stream().filter(part -> part.kind.isWrong()).toList();
    boolean someLegal = parts.stream().anyMatch(part -> part.kind == Kind.LEGAL);
    if (!wrong.isEmpty() && (someLegal || !whole.kind.isWrong())) {
      return wrong.stream().max(Comparator.comparingInt(PoseShape::facts)).orElseThrow();
    }
    boolean doubt =
        parts.stream().anyMatch(part -> part.kind == Kind.UNCLEAR)
            || draws.values().stream().anyMatch(draw -> seemsStill(draw, draws.size()))
            || disagree(moving);
    return whole.kind == Kind.LEGAL && doubt
        ? new PoseShape(Kind.UNCLEAR, whole.scale, whole.centre, whole.facts, -1)
        : whole;
  }

  private static PoseShape judge(List<Offset> offsets, int draw, int tries) {
    Facts facts = Facts.of(offsets);
    double chance =
        3
            * tries
            * Math.min(facts.chance(), Math.min(facts.along(0).chance(), facts.along(1).chance()));
    long beyond = beyond(facts, 0.5);
    Kind kind;
    if (beyond >= Math.max(FEWEST_BEYOND, SHARE_BEYOND * facts.count())) {
      kind = mistake(facts);
    } else if (chance < FALSE_ACCUSATION) {
      // A sine of a large angle may leave only a few values, whose range says nothing of the scale.
      boolean fewValues = facts.chanceOfGap() < FALSE_PASS && Double.isNaN(common(facts));
      kind = fewValues ? Kind.UNCLEAR : mistake(facts);
    } else if (chance < FALSE_PASS || offsets.stream().anyMatch(PoseShape::isOutOfReach)) {
      kind = Kind.UNCLEAR;
    } else {
      kind = isEnough(facts) ? Kind.LEGAL : Kind.TOO_FEW;
    }
    return new PoseShape(kind, facts.scale(), facts.centre(), facts.count(), draw);
  }

  private static long beyond(Facts facts, double reach) {
    return facts.sorted().stream()
        .filter(f -> Math.abs(f.value()) > reach + SURE * f.error())
        .count();
  }

  /** A draw may have too few facts to be accused, and yet be suspiciously still where it shows. */
  private static boolean seemsStill(List<Offset> draw, int tries) {
    List<Facts.Fact> facts = Facts.of(draw).sorted();
    double reach = facts.stream().mapToDouble(f -> Math.abs(f.value()) + f.error()).max().orElse(0);
    return facts.stream().allMatch(f -> Math.abs(f.value()) <= SURE * f.error())
        && tries * StrictMath.pow(2 * reach + Facts.GRAIN, facts.size()) < FALSE_DOUBT;
  }

  /** Hidden vertices count too: a fit may not explain pixels by a place that no hash gives. */
  private static boolean isOutOfReach(Offset o) {
    return Math.abs(o.x()) > 0.5 + SURE * Math.min(Facts.VISIBLE, o.errorX())
        || Math.abs(o.y()) > 0.5 + SURE * Math.min(Facts.VISIBLE, o.errorY());
  }

  /** Whether a larger pose would seldom stay so near 0, and a smaller one never get so far. */
  private static boolean isEnough(Facts facts) {
    double most = facts.sorted().stream().mapToDouble(f -> Math.abs(f.value())).max().orElse(0);
    return StrictMath.pow(2 * Math.max(0.5, most) / LARGER, facts.count()) < FALSE_PASS
        && beyond(facts, SMALLER / 2) > 0;
  }

  private static Kind mistake(Facts facts) {
    double common = common(facts);
    if (!Double.isNaN(common)) {
      return common <= Facts.VISIBLE ? Kind.NO_WOBBLE : Kind.COLLAPSED;
    }
    if (Math.abs(facts.centre()) > OFF_CENTRE * facts.scale()) {
      return Kind.UNCENTRED;
    }
    return Math.abs(facts.scale() - 1) > OFF_SCALE ? Kind.OTHER_SCALE : Kind.UNCLEAR;
  }

  /** How far from 0 the offset is that most vertices share, or NaN if there is none. */
  private static double common(Facts facts) {
    return Math.max(Math.abs(facts.along(0).common()), Math.abs(facts.along(1).common()));
  }

  /** Whether vertices that hash the same point often have different offsets. */
  private static boolean disagree(List<Offset> offsets) {
    Map<List<Object>, Offset> first = new HashMap<>();
    int pairs = 0;
    int apart = 0;
    for (Offset offset : offsets) {
      for (int axis = 0; axis < 2; axis++) {
        Input input = offset.input();
        Offset other =
            offset.error(axis) <= Facts.VISIBLE
                ? first.putIfAbsent(List.of(input, axis), offset)
                : null;
        if (other != null && other.draw() != offset.draw()) {
          pairs++;
          double error = StrictMath.hypot(offset.error(axis), other.error(axis));
          apart += Math.abs(offset.value(axis) - other.value(axis)) > SURE * error ? 1 : 0;
        }
      }
    }
    return apart >= Math.max(FEWEST_BEYOND, SHARE_BEYOND * pairs);
  }
}
