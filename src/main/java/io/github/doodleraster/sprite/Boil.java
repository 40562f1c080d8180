package io.github.doodleraster.sprite;

import io.github.doodleraster.check.Require;
import io.github.doodleraster.gpu.Arithmetic;
import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.raster.Fragment;
import io.github.doodleraster.raster.FragmentStage;
import io.github.doodleraster.raster.Shading;
import io.github.doodleraster.raster.Timed;
import io.github.doodleraster.raster.stage.ForwardingFragment;
import io.github.doodleraster.raster.stage.ForwardingStage;
import java.util.Arrays;
import java.util.List;

/**
 * The doodle as a fragment stage: the mesh stays still, and smooth value noise that changes with
 * each pose moves the uv. It computes as {@code boil.frag} does.
 *
 * <pre>{@code
 * Scene scene = Scene.fitting(sprite.withFragmentStage(Boil.DEFAULT));
 * }</pre>
 *
 * @param scaleU from 0 to 1; u moves by at most half of it
 * @param scaleV the same for v
 * @param cellsU the noise's cells from u = 0 to 1, from 0 to 4096
 * @param cellsV the same along v
 * @param hold how long a pose lasts, in seconds, from 0.001
 * @param portable whether the hash is the {@link PortableHash}, which gives the same noise on every
 *     device, or else {@link Noise#rand}, which takes a sine
 * @param seed picks the noise. With the sine hash, its low ten bits count
 * @param loop after how many poses it starts again, or 0 for never
 * @param shading the stage that runs at the moved uv, or null for the one that suits the blend. A
 *     sprite replaces any {@link Shading} with the one that its own light and blend call for
 * @param hasChosenScale whether the scale was asked for, so that {@link Scene#fitting} keeps it
 * @param hasChosenCells the same for the cells
 */
@SuppressWarnings("exports") // ForwardingStage is for the renderer alone.
public record Boil(
    float scaleU,
    float scaleV,
    float cellsU,
    float cellsV,
    float hold,
    boolean portable,
    int seed,
    int loop,
    FragmentStage shading,
    boolean hasChosenScale,
    boolean hasChosenCells)
    implements FragmentStage, Timed, ForwardingStage {
  /** A scale of 0.01 on 24 cells, five poses a second, and the sine hash. */
  public static final Boil DEFAULT =
      new Boil(0.01f, 0.01f, 24, 24, 0.2f, false, 0, 0, null, false, false);

  /** Up to here, a lattice point and its shift add up without rounding. */
  private static final int MAX_CELLS = 4096;

  /** The sine hash shifts the lattice by less than a cell, in this many steps. */
  private static final int SHIFTS = 1024;

  /** The floats of a cell: four corners for u, four for v, its column and its row. */
  private static final int CELL = 10;

  private static final int KEPT_CELLS = 4;

  /** Refuses a setting out of range. */
  public Boil {
    Require.between("the scale", scaleU, 0, 1);
    Require.between("the scale", scaleV, 0, 1);
    Require.between("the cells", cellsU, 0, MAX_CELLS);
    Require.between("the cells", cellsV, 0, MAX_CELLS);
    if (Require.finite("the hold", hold) < 0.001f) {
      throw Require.refusal("the hold", "0.001 s or more", hold);
    }
    Require.between("the loop", loop, 0, Integer.MAX_VALUE);
  }

  /** This boil with another scale along u and along v. */
  public Boil withScale(float u, float v) {
    return new Boil(
        u, v, cellsU, cellsV, hold, portable, seed, loop, shading, true, hasChosenCells);
  }

  /** This boil with another number of cells along u and along v. */
  public Boil withCells(float u, float v) {
    return new Boil(
        scaleU, scaleV, u, v, hold, portable, seed, loop, shading, hasChosenScale, true);
  }

  /** This boil with each pose held for another time. */
  public Boil withHold(float seconds) {
    return new Boil(
        scaleU,
        scaleV,
        cellsU,
        cellsV,
        seconds,
        portable,
        seed,
        loop,
        shading,
        hasChosenScale,
        hasChosenCells);
  }

  /** This boil with the portable hash, or else the sine hash. */
  public Boil withPortable(boolean portable) {
    return new Boil(
        scaleU,
        scaleV,
        cellsU,
        cellsV,
        hold,
        portable,
        seed,
        loop,
        shading,
        hasChosenScale,
        hasChosenCells);
  }

  /** This boil with other noise. */
  public Boil withSeed(int seed) {
    return new Boil(
        scaleU,
        scaleV,
        cellsU,
        cellsV,
        hold,
        portable,
        seed,
        loop,
        shading,
        hasChosenScale,
        hasChosenCells);
  }

  /** This boil, starting again after this many poses. 0 means never. */
  public Boil withLoop(int poses) {
    return new Boil(
        scaleU,
        scaleV,
        cellsU,
        cellsV,
        hold,
        portable,
        seed,
        poses,
        shading,
        hasChosenScale,
        hasChosenCells);
  }

  /** This boil before another fragment stage. */
  @Override
  public Boil withShading(FragmentStage shading) {
    Require.present("shading", shading);
    return new Boil(
        scaleU,
        scaleV,
        cellsU,
        cellsV,
        hold,
        portable,
        seed,
        loop,
        shading,
        hasChosenScale,
        hasChosenCells);
  }

  @Override
  public Boil withDefaultShading(FragmentStage shading) {
    return this.shading == null ? withShading(shading) : this;
  }

  @Override
  public FragmentStage shading() {
    return shading == null ? Shading.PREMULTIPLIED : shading;
  }

  /** The number of the pose at a time, whose sign is ignored. Frames of one pose are the same. */
  public int pose(float time, Arithmetic gpu) {
    if (portable) {
      return PortableHash.of(seed).withLoop(loop).pose(time, hold);
    }
    int pose = (int) Math.min(gpu.floor(gpu.div(Math.abs(time), hold)), 0x1p30f);
    return loop == 0 ? pose : pose % loop;
  }

  @Override
  public Rgba shade(Fragment fragment, Arithmetic gpu) {
    float[] us = {fragment.u()};
    float[] vs = {fragment.v()};
    move(us, vs, 1, fragment.time(), gpu);
    return shading()
        .shade(
            new ForwardingFragment(fragment) {
              @Override
              public float u() {
                return us[0];
              }

              @Override
              public float v() {
                return vs[0];
              }
            },
            gpu);
  }

  /**
   * @hidden
   */
  @Override
  public void move(float[] us, float[] vs, int size, float time, Arithmetic gpu) {
    int pose = pose(time, gpu);
    // A row of pixels mostly crosses the same few cells as the row before.
    float[] cells = new float[Math.min(size, KEPT_CELLS) * CELL];
    Arrays.fill(cells, Float.NaN);
    for (int i = 0; i < size; ) {
      float left = gpu.floor(us[i] * cellsU);
      float low = gpu.floor(vs[i] * cellsV);
      int at = (size < KEPT_CELLS ? 0 : (int) left & (KEPT_CELLS - 1)) * CELL;
      if (cells[at + 8] != left || cells[at + 9] != low) {
        for (int k = 0; k < 8; k++) {
          cells[at + k] = random(k / 4, left + k % 2, low + k / 2 % 2, pose, gpu);
        }
        cells[at + 8] = left;
        cells[at + 9] = low;
      }
      float x = gpu.fract(us[i] * cellsU);
      float y = gpu.fract(vs[i] * cellsV);
      do {
        us[i] = gpu.mad(noise(cells, at, x, y, gpu) - 0.5f, scaleU, us[i]);
        vs[i] = gpu.mad(noise(cells, at + 4, x, y, gpu) - 0.5f, scaleV, vs[i]);
        if (++i == size) {
          return;
        }
        // While these are below 1, they are every device's fract.
        x = us[i] * cellsU - left;
        y = vs[i] * cellsV - low;
      } while (x >= 0 && x < 1 && y >= 0 && y < 1);
    }
  }

  /** Boils with the same values are equal, whether those were asked for or are the defaults. */
  @Override
  public boolean equals(Object other) {
    return other instanceof Boil that && values().equals(that.values());
  }

  @Override
  public int hashCode() {
    return values().hashCode();
  }

  private List<Object> values() {
    return List.of(scaleU, scaleV, cellsU, cellsV, hold, portable, seed, loop, shading());
  }

  /** Value noise from 0 to 1, between the four corners that start at an index. */
  private static float noise(float[] corners, int at, float x, float y, Arithmetic gpu) {
    float below = blend(corners[at], corners[at + 1], weight(x), gpu);
    float above = blend(corners[at + 2], corners[at + 3], weight(x), gpu);
    return blend(below, above, weight(y), gpu);
  }

  private static float weight(float f) {
    return f * f * (3 - 2 * f);
  }

  /** Spelled out, since how a compiler rounds {@code mix} depends on the code around it. */
  private static float blend(float from, float to, float weight, Arithmetic gpu) {
    return gpu.mad(to - from, weight, from);
  }

  /** A value from 0 to 1 for a point of the lattice. */
  private float random(int axis, float column, float row, int pose, Arithmetic gpu) {
    if (portable) {
      return PortableHash.offset(PortableHash.hash(seed, pose, column, row, 0), axis) + 0.5f;
    }
    // A shift that grew with the time would soon leave the sine no precision.
    float x = column + (pose & (SHIFTS - 1)) / (float) SHIFTS;
    float y = row + (seed & (SHIFTS - 1)) / (float) SHIFTS;
    return Noise.rand(x + axis * 0.5f, y + axis * 0.5f, gpu);
  }
}
