package io.github.doodleraster.raster.tiles;

import io.github.doodleraster.gpu.rules.PixelList;
import io.github.doodleraster.gpu.rules.Profile;
import io.github.doodleraster.gpu.rules.Slots;
import io.github.doodleraster.gpu.rules.Target;
import io.github.doodleraster.gpu.rules.Viewport;
import io.github.doodleraster.raster.Draw;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.raster.geometry.TriangleStream;
import io.github.doodleraster.raster.pipeline.DrawState;
import io.github.doodleraster.raster.pipeline.TexelGrid;
import io.github.doodleraster.raster.pipeline.Uploads;
import java.util.Arrays;

/**
 * The frame in hand: what all workers read. Its arrays are used again for the next frame of the
 * same profile, target and number of threads.
 */
final class Job {
  /** Few enough rows that a band's fragments stay in the cache. */
  static final int MAX_BAND_BITS = 5;

  final Profile profile;
  final int width;
  final int height;
  final Target target;
  final int threads;

  /** A band has {@code 1 << bandBits} rows, which are {@code 1 << rowShift} pixels apart. */
  final int bandBits;

  final int rowShift;
  final int bands;

  /** Rows of samples are {@code 1 << sampleRowBits} sub-pixels apart. */
  final int sampleRowBits;

  /** Added to a snapped y, makes a shift give the first such row that an edge from there owns. */
  final int rowBias;

  DrawList list;
  Uploads uploads;

  /** The frame, top row first. */
  int[] pixels;

  int draws;
  DrawState[] states = {};

  /** Where each draw starts among all vertices, and after them the total. */
  int[] firstVertex = {};

  int[] firstTriangle = {};

  /** Every shaded vertex, laid out as {@link Slots} says. */
  float[] vertices = {};

  Job(DrawList list, Profile profile, int threads) {
    this.profile = profile;
    this.threads = threads;
    width = list.width();
    height = list.height();
    target = TriangleStream.targetOf(list);
    rowShift = Math.max(6, 32 - Integer.numberOfLeadingZeros(width - 1));
    int bits = Math.min(MAX_BAND_BITS, PixelList.PIXEL_BITS - rowShift);
    // Threads finish together only if each has several bands.
    while (bits > 3 && (height >> bits) < 4 * threads) {
      bits--;
    }
    bandBits = bits;
    bands = ((height - 1) >> bandBits) + 1;
    sampleRowBits = Viewport.SUBPIXEL_BITS - Integer.numberOfTrailingZeros(list.samples());
    rowBias = (1 << (sampleRowBits - 1)) - (profile.viewport().ownsTopEdges() ? 0 : 1);
  }

  boolean suits(DrawList other, Profile itsProfile, int itsThreads) {
    return profile == itsProfile
        && threads == itsThreads
        && width == other.width()
        && height == other.height()
        && target.colorSpace() == other.colorSpace()
        && target.samples() == other.samples();
  }

  void begin(DrawList list, Uploads uploads, int[] pixels) {
    this.list = list;
    this.uploads = uploads;
    this.pixels = pixels;
    draws = list.draws().size();
    firstVertex = Buffers.atLeast(firstVertex, draws + 1);
    firstTriangle = Buffers.atLeast(firstTriangle, draws + 1);
    states = states.length < draws ? new DrawState[draws] : states;
    for (int i = 0; i < draws; i++) {
      Draw draw = list.draws().get(i);
      firstVertex[i + 1] = firstVertex[i] + draw.mesh().vertexCount();
      firstTriangle[i + 1] = firstTriangle[i] + draw.mesh().triangleCount();
      TexelGrid grid = uploads.grid(draw.texture().on(profile));
      boolean shared = i > 0 && states[i - 1].serves(draw, grid);
      states[i] = shared ? states[i - 1] : new DrawState(draw, grid, uploads, profile, target);
    }
    vertices = Buffers.atLeast(vertices, (long) firstVertex[draws] * Slots.STRIDE);
  }

  /** Lets go of the user's objects. */
  void end() {
    list = null;
    pixels = null;
    Arrays.fill(states, 0, draws, null);
  }
}
