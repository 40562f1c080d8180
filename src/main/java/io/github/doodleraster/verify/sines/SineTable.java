package io.github.doodleraster.verify.sines;

import io.github.doodleraster.check.Require;
import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.verify.pose.Evaluation;
import io.github.doodleraster.verify.pose.Geometry;
import io.github.doodleraster.verify.pose.Orders;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** The sines that a frame needs, in every legal order and under every known mistake. */
public final class SineTable implements Evaluation.Sine {
  /** A stage may take the sine of a sine, and so on; each depth costs one more question. */
  private static final int DEEPEST = 4;

  /** Twice the 2^-10 that takes in the limits of Vulkan and Direct3D for small arguments. */
  private static final double ALLOWANCE = 0x1p-9;

  /** Reducing an argument loses its last bits. An H100 loses about 2^-23 of it. */
  private static final double ALLOWANCE_A_RADIAN = 0x1p-21;

  /** A half float keeps 11 bits of the argument, and may lose one more in reducing it. */
  private static final double ALLOWANCE_A_HALF_RADIAN = 0x1p-9;

  /** Sorted. */
  private float[] arguments = new float[0];

  private float[] sines = new float[0];

  private SineTable() {}

  /** The arguments that a probe lists, ascending. The scene may be null. */
  public static float[] arguments(DrawList list, Scene scene) {
    return new SineTable().needed(ProbeLists.second(list, scene));
  }

  /** Asks a device, and refuses its answer unless each value can be the sine of its argument. */
  public static SineTable ask(UnaryOperator<float[]> device, DrawList list, Scene scene) {
    SineTable table = new SineTable();
    List<DrawList> lists = ProbeLists.second(list, scene);
    for (int depth = 0; depth < DEEPEST; depth++) {
      float[] needed = table.needed(lists);
      if (depth > 0 && needed.length == table.arguments.length) {
        break;
      }
      float[] sines = Require.present("the sines", device.apply(needed.clone())).clone();
      if (depth == 0 && sines.length < needed.length) {
        List<DrawList> earlier = ProbeLists.first(list, scene);
        lists = table.needed(earlier).length == sines.length ? earlier : lists;
        needed = table.needed(lists);
      }
      table.sines = sines;
      table.arguments = needed;
      table.check();
    }
    return table;
  }

  /**
   * The arguments that this table has, and those that the draws take given its sines; ascending.
   */
  private float[] needed(List<DrawList> lists) {
    Set<Float> all = new HashSet<>();
    Evaluation.Sine note =
        x -> {
          if (Float.isFinite(x)) {
            all.add(x + 0f); // The two zeros count as one.
          }
          return of(x);
        };
    for (float known : arguments) {
      all.add(known);
    }
    for (DrawList list : lists) {
      Evaluation usual = Evaluation.IEEE.withSine(note);
      // The other way of a tie is a step early or late, which is among the known mistakes.
      new Orders(new Geometry(list), usual).poses(false, (pose, vertices) -> {});
    }
    FloatBuffer sorted = FloatBuffer.allocate(all.size());
    all.stream().sorted().forEach(sorted::put);
    return sorted.array();
  }

  private void check() {
    String advice = "; they must come from probing this scene at this time";
    if (sines.length != arguments.length) {
      throw new IllegalArgumentException(
          "expected " + arguments.length + " sines, found " + sines.length + advice);
    }
    // Half floats leave the last 13 bits of every sine 0, which sines of another scene do not.
    boolean areHalves =
        IntStream.range(0, sines.length)
            .allMatch(i -> (Float.floatToRawIntBits(sines[i]) & 0x1fff) == 0);
    for (int i = 0; i < sines.length; i++) {
      double exact = StrictMath.sin(arguments[i]);
      double allowance =
          ALLOWANCE
              + Math.abs(arguments[i]) * (areHalves ? ALLOWANCE_A_HALF_RADIAN : ALLOWANCE_A_RADIAN);
      if (!(Math.abs(sines[i] - exact) <= allowance && Math.abs(sines[i]) <= 1 + ALLOWANCE)) {
        throw new IllegalArgumentException(
            String.format(
                Locale.ROOT,
                "value %d of the sines is no sine of %s: expected %.6f within %.3g, found %s%s, on a device whose"
                    + " vertex shaders are precise enough to hash with (if this one's are not, use the portable hash)",
                i,
                arguments[i],
                exact,
                allowance,
                sines[i],
                advice));
      }
    }
  }

  /** An argument that was not asked for, such as one that is not finite, gives the IEEE sine. */
  @Override
  public float of(float x) {
    int at = Arrays.binarySearch(arguments, x + 0f);
    return at >= 0 ? sines[at] : Gpu.IEEE.arithmetic().sin(x);
  }
}
