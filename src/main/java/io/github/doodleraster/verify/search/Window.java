package io.github.doodleraster.verify.search;

import io.github.doodleraster.raster.Draw;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.raster.Mesh;
import io.github.doodleraster.raster.Renderer;
import io.github.doodleraster.raster.VertexStage;
import io.github.doodleraster.sprite.Doodle;
import io.github.doodleraster.sprite.PortableHash;
import io.github.doodleraster.sprite.SineHash;
import io.github.doodleraster.verify.bounds.Precision;
import io.github.doodleraster.verify.fit.Area;
import io.github.doodleraster.verify.model.Doodles;
import io.github.doodleraster.verify.model.Geometry;
import io.github.doodleraster.verify.model.Meshes;
import io.github.doodleraster.verify.model.Observed;
import io.github.doodleraster.verify.model.Vertices;
import io.github.doodleraster.verify.pixels.Comparison;
import io.github.doodleraster.verify.pixels.Reference;
import io.github.doodleraster.verify.pixels.SamplePixels;
import io.github.doodleraster.verify.pose.Pose;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * The part of a frame that a search looks at, so that a step costs the same in any scene: a
 * rectangle, and the triangles that come near it.
 */
public final class Window {
  /** In pixels. A frame of up to twice this area is taken whole. */
  private static final int SIDE = 224;

  private static final int LEAST_SIDE = 56;

  /** A window with more is halved: it shows enough vertices, and is likely many sprites deep. */
  private static final int MOST_VERTICES = 256;

  /** A small frame with more gets a window too. */
  private static final int MOST_VERTICES_WHOLE = 1800;

  private static final int BLOCK = 8;

  /** Rounding alone is worth no bits. */
  private static final int ROUNDING_LEVELS = 1;

  private static final float[] BITS = new float[256];

  static {
    for (int levels = ROUNDING_LEVELS; levels < BITS.length; levels++) {
      BITS[levels] = (float) (StrictMath.log(1 + levels - ROUNDING_LEVELS) / StrictMath.log(2));
    }
  }

  final Area area;

  /** The numbers of the draws that come near, and for each its vertices that do; null for all. */
  private final List<Integer> draws = new ArrayList<>();

  private final List<int[]> vertices = new ArrayList<>();
  private final List<Map<Mesh, Mesh>> cutMeshes = new ArrayList<>();
  private final boolean whole;
  private final Map<Observed, SamplePixels> samples = new HashMap<>();

  private Window(Area area, Vertices pose) {
    this.area = area;
    Geometry geometry = pose.geometry();
    whole = area.width() == geometry.list().width() && area.height() == geometry.list().height();
    BitSet near = new BitSet();
    // Another pose, or a shift, brings in what lies a little outside.
    float reach = area.width() / 2f + Math.min(area.width() / 4f, 24);
    for (int t = 0; t < geometry.triangleCount(); t++) {
      if (pose.spans(t, 0, area.left() + area.width() / 2f, reach)
          && pose.spans(
              t, 1, area.top() + area.height() / 2f, reach + (area.height() - area.width()) / 2f)) {
        for (int corner = 0; corner < 3; corner++) {
          near.set(geometry.corner(t, corner));
        }
      }
    }
    for (int draw = 0; draw < geometry.list().draws().size(); draw++) {
      int[] kept =
          near.get(geometry.firstVertex(draw), geometry.firstVertex(draw + 1)).stream().toArray();
      if (whole || kept.length > 0) {
        draws.add(draw);
        vertices.add(whole || mayReadIndex(geometry.list().draws().get(draw)) ? null : kept);
        cutMeshes.add(new IdentityHashMap<>());
      }
    }
  }

  private static boolean mayReadIndex(Draw draw) {
    return Doodles.of(draw)
        .map(Doodle::hash)
        .filter(hash -> hash instanceof SineHash || hash instanceof PortableHash)
        .isEmpty();
  }

  /** The whole frame. */
  static Window whole(Vertices pose) {
    return new Window(
        new Area(0, 0, pose.geometry().list().width(), pose.geometry().list().height()), pose);
  }

  /** The window in which a capture differs most from a reference, or all of a small frame. */
  public static Window around(Reference reference, Observed observed) {
    Vertices pose = reference.vertices();
    Window window = whole(pose);
    if ((long) observed.width() * observed.height() <= 2 * SIDE * SIDE
        && pose.count() <= MOST_VERTICES_WHOLE) {
      return window;
    }
    float[] errors = window.errors(reference, observed);
    int side = SIDE;
    do {
      window = new Window(worst(errors, observed.width(), observed.height(), side), pose);
      side /= 2;
    } while (side >= LEAST_SIDE && window.vertexCount(pose.geometry()) > MOST_VERTICES);
    return window;
  }

  private static Area worst(float[] errors, int width, int height, int side) {
    int columns = (width + BLOCK - 1) / BLOCK;
    double[][] sums = new double[(height + BLOCK - 1) / BLOCK + 1][columns + 1];
    for (int at = 0; at < errors.length; at++) {
      sums[at / width / BLOCK + 1][at % width / BLOCK + 1] += errors[at];
    }
    Area worst = null;
    double most = -1;
    for (int y = 1; y < sums.length; y++) {
      for (int x = 1; x <= columns; x++) {
        sums[y][x] += sums[y - 1][x] + sums[y][x - 1] - sums[y - 1][x - 1];
        int left = Math.max(0, x - side / BLOCK);
        int top = Math.max(0, y - side / BLOCK);
        double sum = sums[y][x] - sums[top][x] - sums[y][left] + sums[top][left];
        if (sum > most) {
          most = sum;
          worst =
              new Area(
                  left * BLOCK,
                  top * BLOCK,
                  Math.min(side, width - left * BLOCK),
                  Math.min(side, height - top * BLOCK));
        }
      }
    }
    return worst;
  }

  private int vertexCount(Geometry geometry) {
    return new Geometry(cut(geometry.list())).vertexCount();
  }

  /** Whether nothing is left out. */
  public boolean isWhole() {
    return whole;
  }

  /** The number, in the whole frame, of one of the cut draws. */
  int draw(int cutDraw) {
    return draws.get(cutDraw);
  }

  /** The index, in its whole mesh, of a vertex of one of the cut draws. */
  int vertex(int cutDraw, int index) {
    return vertices.get(cutDraw) == null ? index : vertices.get(cutDraw)[index];
  }

  /** Some changed form of the frame's draws, with only what comes near. */
  public DrawList cut(DrawList list) {
    if (whole) {
      return list;
    }
    List<Draw> near = new ArrayList<>();
    for (int i = 0; i < draws.size(); i++) {
      Draw draw = list.draws().get(draws.get(i));
      int[] kept = vertices.get(i);
      near.add(
          kept == null
              ? draw
              : draw.withMesh(
                  cutMeshes.get(i).computeIfAbsent(draw.mesh(), mesh -> cut(mesh, kept))));
    }
    return list.withDraws(near);
  }

  private static Mesh cut(Mesh mesh, int[] kept) {
    int[] indices =
        Arrays.stream(mesh.indices()).map(index -> Arrays.binarySearch(kept, index)).toArray();
    IntPredicate isKept =
        i -> (indices[i / 3 * 3] | indices[i / 3 * 3 + 1] | indices[i / 3 * 3 + 2]) >= 0;
    return Meshes.of(
        mesh,
        kept,
        IntStream.range(0, indices.length).filter(isKept).map(i -> indices[i]).toArray());
  }

  /** The same for the frame's clip positions. */
  float[] cut(float[] positions, Geometry frame) {
    FloatBuffer near = FloatBuffer.allocate(4 * vertexCount(frame));
    for (int i = 0; i < draws.size(); i++) {
      int count =
          vertices.get(i) == null
              ? frame.list().draws().get(draw(i)).mesh().vertexCount()
              : vertices.get(i).length;
      for (int index = 0; index < count; index++) {
        near.put(positions, 4 * (frame.firstVertex(draw(i)) + vertex(i, index)), 4);
      }
    }
    return near.array();
  }

  /** False if a sample pixel of the window rules out a pose of the cut draws. */
  public boolean allows(Pose pose, Observed observed, Precision precision) {
    return samples
        .computeIfAbsent(
            observed,
            k -> new SamplePixels(observed, area.left(), area.top(), area.width(), area.height()))
        .allow(Comparison.loosely(pose, observed, precision));
  }

  /**
   * For each pixel, row by row, the bits that it takes to correct a reference of the cut draws.
   * Many small errors weigh more than a few large ones, so blurring a wrong pose gains nothing.
   */
  float[] errors(Reference reference, Observed observed) {
    int[] frame = render(reference);
    float[] errors = new float[frame.length];
    for (int y = 0, at = 0; y < area.height(); y++) {
      for (int x = 0; x < area.width(); x++, at++) {
        int found = observed.nearest(area.left() + x, area.top() + y, frame[at]);
        for (int shift = 0; found != frame[at] && shift < 32; shift += 8) {
          errors[at] += BITS[Math.abs((found >>> shift & 255) - (frame[at] >>> shift & 255))];
        }
      }
    }
    return errors;
  }

  static double sum(float[] errors) {
    double sum = 0;
    for (float error : errors) {
      sum += error;
    }
    return sum;
  }

  /** The window's pixels. Zooming in on them moves last bits, which a search can bear. */
  int[] render(Reference reference) {
    if (whole) {
      return reference.render();
    }
    DrawList list = reference.upright().drawList();
    float scaleX = (float) list.width() / area.width();
    float scaleY = (float) list.height() / area.height();
    float right = scaleX - 1 - 2f * area.left() / area.width();
    float up = 1 - scaleY + 2f * area.top() / area.height();
    VertexStage zoom =
        (v, gpu) -> v.set(v.x * scaleX + right * v.w, v.y * scaleY + up * v.w, v.z, v.w);
    DrawList zoomed =
        DrawList.of(area.width(), area.height())
            .withDraws(
                list.draws().stream()
                    .map(draw -> draw.withVertexStage(draw.vertexStage().andThen(zoom)))
                    .toList())
            .withClear(list.clear())
            .withTime(list.time())
            .withColorSpace(list.colorSpace())
            .withSamples(list.samples());
    return Renderer.of(reference.gpu()).render(zoomed).rawPixels();
  }

  /** The sum of the errors within the bounding box of each of the cut draws. */
  double[] byDraw(float[] errors, Vertices pose) {
    Geometry geometry = pose.geometry();
    double[] sums = new double[draws.size()];
    for (int draw = 0; draw < sums.length; draw++) {
      IntSummaryStatistics xs = new IntSummaryStatistics();
      IntSummaryStatistics ys = new IntSummaryStatistics();
      for (int v = geometry.firstVertex(draw); v < geometry.firstVertex(draw + 1); v++) {
        xs.accept((int) (pose.picture(v, 0) - area.left()));
        ys.accept((int) (pose.picture(v, 1) - area.top()));
      }
      for (int y = Math.max(0, ys.getMin()); y <= Math.min(area.height() - 1, ys.getMax()); y++) {
        for (int x = Math.max(0, xs.getMin()); x <= Math.min(area.width() - 1, xs.getMax()); x++) {
          sums[draw] += errors[y * area.width() + x];
        }
      }
    }
    return sums;
  }
}
