package io.github.doodleraster.raster.tiles;

import io.github.doodleraster.gpu.rules.Blitter;
import io.github.doodleraster.gpu.rules.PixelList;
import io.github.doodleraster.raster.Scissor;
import io.github.doodleraster.raster.pipeline.DrawState;
import io.github.doodleraster.raster.pipeline.Pipeline;
import io.github.doodleraster.raster.pipeline.TexelGrid;
import io.github.doodleraster.raster.pipeline.Traits;
import java.util.Arrays;

/**
 * Draws one band of rows after another, in a buffer of its own. Each worker has one. A first pass
 * goes from the front to the back and keeps the fragments that nothing opaque hides. A second sends
 * those down the pipeline from the back to the front.
 */
final class Band {
  /** The stack's limit. A band that exceeds it is drawn in parts, the farthest first. */
  private static final int MAX_FRAGMENTS = 1 << 18;

  /** Ints for a triangle of the band: its bin, its record, and where its fragments start. */
  private static final int ENTRY = 3;

  private final Job job;
  private final TriangleBin[] bins;
  private final int[] pixels;

  /** On a multisampled target, the band as drawn for each sample but the last. */
  private final int[][] samples;

  private final Scanner scanner;
  private final Coverage coverage;
  private final SolidPainter solid;
  private final PixelList fragments;
  private final FragmentStack stack = new FragmentStack();
  private final Pipeline pipeline;

  /** The band's triangles, the nearest first. */
  private int[] entries = {};

  Band(Job job, TriangleBin[] bins) {
    this.job = job;
    this.bins = bins;
    pixels = new int[1 << (job.bandBits + job.rowShift)];
    samples = new int[job.target.samples() - 1][pixels.length];
    scanner = new Scanner(job);
    coverage = new Coverage(pixels.length, job.rowShift);
    solid = new SolidPainter(scanner, coverage);
    fragments = new PixelList(job.rowShift);
    pipeline = new Pipeline(job.profile, fragments, pixels, job.height);
  }

  void draw(int band, int binCount) {
    int bandY = band << job.bandBits;
    int rows = Math.min(1 << job.bandBits, job.height - bandY);
    fragments.bandY = bandY;
    fragments.time = job.list.time();
    int triangles = listTriangles(band, binCount);
    // Shading depends on the pixel alone, so each sample can be drawn as a frame of its own.
    for (int sample = 0; sample <= samples.length; sample++) {
      scanner.begin(bandY, rows, sample);
      Arrays.fill(pixels, job.profile.blender().pack(job.list.clear()));
      drawRange(0, triangles);
      if (sample < samples.length) {
        System.arraycopy(pixels, 0, samples[sample], 0, pixels.length);
      } else if (sample > 0) {
        resolve(samples[0], samples[1], samples[2], pixels);
      }
    }
    for (int row = 0; row < rows; row++) {
      int to = job.profile.viewport().pictureRow(bandY + row, job.height) * job.width;
      System.arraycopy(pixels, row << job.rowShift, job.pixels, to, job.width);
    }
  }

  private void resolve(int[] s0, int[] s1, int[] s2, int[] last) {
    Blitter blitter = job.profile.blitter();
    for (int i = 0; i < last.length; i++) {
      last[i] = blitter.resolve(s0[i], s1[i], s2[i], last[i], job.target.colorSpace());
    }
  }

  private int listTriangles(int band, int binCount) {
    int count = 0;
    for (int b = binCount - 1; b >= 0; b--) {
      int[] links = bins[b].links;
      for (int link = bins[b].lastLinks[band]; link != TriangleBin.NONE; link = links[link + 1]) {
        if (ENTRY * count + ENTRY > entries.length) {
          entries = Buffers.atLeast(entries, ENTRY * count + ENTRY);
        }
        entries[ENTRY * count] = b;
        entries[ENTRY * count++ + 1] = links[link];
      }
    }
    return count;
  }

  /** Draws a range of the entries over what the band holds. */
  private void drawRange(int from, int to) {
    int occludersEnd = to;
    while (occludersEnd > from
        && (field(occludersEnd - 1, TriangleBin.TRAITS) & Traits.HIDES) == 0) {
      occludersEnd--;
    }
    if (frontToBack(from, occludersEnd)) {
      backToFront(from, occludersEnd, to);
    } else {
      // Only opaque pixels are painted so far, and each is painted again after all behind it.
      drawRange((from + to) >>> 1, to);
      drawRange(from, (from + to) >>> 1);
    }
  }

  /** The first pass, which stacks what is visible; false if the stack grew past its limit. */
  private boolean frontToBack(int from, int to) {
    coverage.clear();
    stack.size = 0;
    for (int i = from; i < to; i++) {
      if (stack.size > MAX_FRAGMENTS) {
        return false;
      }
      push(i);
    }
    return true;
  }

  /**
   * The second pass. Triangles behind the last occluder skipped the first, since they hide nothing,
   * and so are found and painted while they are in the cache.
   */
  private void backToFront(int from, int occludersEnd, int to) {
    for (int i = to - 1; i >= from; i--) {
      if (i >= occludersEnd) {
        push(i);
      }
      pop(i);
    }
    pipeline.flush();
  }

  /** Puts a triangle's visible fragments on the stack, or paints it at once if it is solid. */
  private void push(int i) {
    TriangleBin bin = bins[entries[ENTRY * i]];
    int[] records = bin.records;
    int at = entries[ENTRY * i + 1];
    int traits = records[at + TriangleBin.TRAITS];
    entries[ENTRY * i + 2] = stack.size;
    if (traits == TriangleBin.SOLID) {
      int end = records[at + TriangleBin.EDGES_END];
      int pixel = records[at + TriangleBin.PIXEL];
      solid.paint(records, at + TriangleBin.POINTS, end, pixel, job.rowShift, pixels);
      return;
    }
    int planesAt = records[at + TriangleBin.PLANES_AT];
    DrawState state = job.states[records[at + TriangleBin.DRAW]].of(traits, bin.planes, planesAt);
    int kindShift = TexelGrid.kindShift(state.texture.filter());
    byte[] kinds = state.kinds(traits, bin.planes, planesAt);
    pipeline.begin(bin.planes, planesAt, traits);
    scanner.scan(records, at + TriangleBin.POINTS);
    if (state.draw.scissor() != Scissor.NONE) {
      scanner.cut(state.draw.scissor());
    }
    while (coverage.collect(scanner, fragments)) {
      pipeline.locate(state);
      if ((traits & Traits.HIDES) != 0) {
        boolean white = (traits & Traits.WHITE) != 0;
        stack.pushAndHide(fragments, state.grid.texels, kinds, kindShift, white, coverage, pixels);
      } else if (kinds != null) {
        stack.pushVisible(fragments, kinds, kindShift);
      } else {
        stack.pushAll(fragments);
      }
    }
  }

  /** Hands the pipeline a triangle's fragments, which are at the top of the stack. */
  private void pop(int i) {
    int start = entries[ENTRY * i + 2];
    if (start < stack.size) {
      int traits = field(i, TriangleBin.TRAITS);
      float[] planes = bins[entries[ENTRY * i]].planes;
      int planesAt = field(i, TriangleBin.PLANES_AT);
      DrawState state = job.states[field(i, TriangleBin.DRAW)].of(traits, planes, planesAt);
      pipeline.begin(planes, planesAt, traits);
      pipeline.add(state, traits, stack.cells, stack.fragments, start, stack.size);
      stack.size = start;
    }
  }

  private int field(int i, int offset) {
    return bins[entries[ENTRY * i]].records[entries[ENTRY * i + 1] + offset];
  }
}
