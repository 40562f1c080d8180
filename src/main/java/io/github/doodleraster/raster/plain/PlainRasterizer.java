package io.github.doodleraster.raster.plain;

import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.gpu.rules.MipChain;
import io.github.doodleraster.gpu.rules.PlaneSetup;
import io.github.doodleraster.gpu.rules.Profile;
import io.github.doodleraster.gpu.rules.Slots;
import io.github.doodleraster.gpu.rules.Target;
import io.github.doodleraster.raster.Draw;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.raster.Mesh;
import io.github.doodleraster.raster.geometry.TriangleStream;
import io.github.doodleraster.raster.geometry.VertexLoop;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The whole pipeline for one pixel at a time: find the triangles that cover it, interpolate, shade,
 * blend and resolve. Pixels are counted from the top left. It is slow, and not for several threads.
 */
public final class PlainRasterizer {
  private final DrawList list;
  private final Profile profile;
  private final Target target;
  private final PlaneSetup setup;
  private final Invocation invocation;
  private final List<MipChain> textures = new ArrayList<>();
  private final List<Triangle> triangles = new ArrayList<>();

  private PlainRasterizer(DrawList list, Profile profile) {
    this.list = list;
    this.profile = profile;
    target = TriangleStream.targetOf(list);
    setup = profile.interpolator().newSetup(target);
    invocation = new Invocation(profile, list.height());
    VertexLoop loop = new VertexLoop(profile.arithmetic(), list.time());
    Collector collector = new Collector();
    for (Draw draw : list.draws()) {
      Mesh mesh = draw.mesh();
      float[] vertices = new float[mesh.vertexCount() * Slots.STRIDE];
      loop.project(draw, 0, mesh.vertexCount(), profile.viewport(), list, vertices, 0);
      collector.assemble(draw, vertices, 0, mesh.indices(), 0, mesh.triangleCount());
      collector.draw++;
      textures.add(draw.texture().on(profile).bind(list.colorSpace(), profile));
    }
  }

  /** Runs the vertex stages and clips. No pixel is drawn until it is asked for. */
  public static PlainRasterizer of(DrawList list, Gpu gpu) {
    return new PlainRasterizer(list, Profile.of(gpu));
  }

  /** Every stored pixel, top row first. */
  public int[] render() {
    int[] samples = new int[Math.multiplyExact(list.width() * list.height(), list.samples())];
    Arrays.fill(samples, clear());
    for (Triangle t : triangles) {
      for (int up = Math.max(0, t.bottom()); up <= Math.min(list.height() - 1, t.top()); up++) {
        for (int x = Math.max(0, t.left()); x <= Math.min(list.width() - 1, t.right()); x++) {
          Hit hit = hit(t, x, up);
          if (hit != null) {
            draw(hit, samples, (hit.y() * list.width() + x) * list.samples());
          }
        }
      }
    }
    int[] pixels = new int[list.width() * list.height()];
    Arrays.setAll(pixels, i -> resolve(samples, i * list.samples()));
    return pixels;
  }

  private void draw(Hit hit, int[] samples, int at) {
    Rgba shaded = shade(hit);
    for (int s = 0; s < list.samples(); s++) {
      if (hit.covers(s)) {
        samples[at + s] = blend(hit, shaded, samples[at + s]);
      }
    }
  }

  /** The pixel whose samples start at {@code at}. */
  public int resolve(int[] s, int at) {
    return list.samples() == 1
        ? s[at]
        : profile.blitter().resolve(s[at], s[at + 1], s[at + 2], s[at + 3], list.colorSpace());
  }

  /** A pixel before anything is drawn. */
  public int clear() {
    return profile.blender().pack(list.clear());
  }

  /** The triangles that cover any sample of a pixel, in the order drawn. */
  public List<Hit> hits(int x, int y) {
    int up = profile.viewport().pictureRow(y, list.height());
    List<Hit> hits = new ArrayList<>();
    for (Triangle triangle : triangles) {
      Hit hit = hit(triangle, x, up);
      if (hit != null) {
        hits.add(hit);
      }
    }
    return hits;
  }

  /** What the fragment stage gives for a hit, or null if it discards. */
  public Rgba shade(Hit hit) {
    Draw draw = drawOf(hit);
    Triangle triangle = hit.triangle();
    invocation.begin(
        draw, textures.get(triangle.draw()), list.time(), triangle.planes(draw.varyings()), 0);
    return invocation.interpolateAndShade(
        hit.x(), profile.viewport().pictureRow(hit.y(), list.height()));
  }

  /** The fragment that was last shaded. */
  public Invocation fragment() {
    return invocation;
  }

  /** A sample after a hit's shaded colour has been blended over it. */
  public int blend(Hit hit, Rgba shaded, int pixel) {
    if (shaded == null) {
      return pixel;
    }
    return profile.blender().blend(shaded, pixel, drawOf(hit).blendFactors(), list.colorSpace());
  }

  private Draw drawOf(Hit hit) {
    return list.draws().get(hit.triangle().draw());
  }

  /** Null if the triangle does not draw this window pixel. */
  private Hit hit(Triangle t, int x, int up) {
    int y = profile.viewport().pictureRow(up, list.height());
    int samples = t.coverage(target, x, up);
    boolean isDrawn =
        samples != 0 && list.draws().get(t.draw()).scissor().contains(x, list.height() - 1 - y);
    return isDrawn ? new Hit(t, x, y, samples) : null;
  }

  private final class Collector extends TriangleStream {
    private int draw;

    Collector() {
      super(profile.viewport(), list);
    }

    @Override
    protected void accept(float[] v, int a, int b, int c, int index, boolean clipped) {
      float[] corners = new float[3 * Slots.STRIDE];
      System.arraycopy(v, a, corners, 0, Slots.STRIDE);
      System.arraycopy(v, b, corners, Slots.STRIDE, Slots.STRIDE);
      System.arraycopy(v, c, corners, 2 * Slots.STRIDE, Slots.STRIDE);
      triangles.add(new Triangle(draw, index, clipped, corners, profile, setup));
    }
  }
}
