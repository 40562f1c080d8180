package io.github.doodleraster.raster.plain;

import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.gpu.rules.PlaneSetup;
import io.github.doodleraster.gpu.rules.Profile;
import io.github.doodleraster.gpu.rules.Slots;
import io.github.doodleraster.raster.Draw;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.raster.Fragment;
import io.github.doodleraster.raster.Mesh;
import io.github.doodleraster.raster.geometry.TriangleStream;
import io.github.doodleraster.raster.geometry.VertexLoop;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The whole pipeline for one pixel at a time: find the triangles that cover it, interpolate, shade
 * and blend. Pixels are counted from the top left. It is slow, and not for several threads.
 */
public final class PlainRasterizer {
  private final DrawList list;
  private final Profile profile;
  private final PlaneSetup setup;
  private final List<Triangle> triangles = new ArrayList<>();

  private PlainRasterizer(DrawList list, Profile profile) {
    this.list = list;
    this.profile = profile;
    setup = profile.interpolator().newSetup(list.width(), list.height());
    VertexLoop loop = new VertexLoop(profile.arithmetic(), list.time());
    Collector collector = new Collector();
    for (Draw draw : list.draws()) {
      Mesh mesh = draw.mesh();
      float[] vertices = new float[mesh.vertexCount() * Slots.STRIDE];
      loop.project(draw, 0, mesh.vertexCount(), profile.viewport(), list, vertices, 0);
      collector.assemble(vertices, 0, mesh.indices(), 0, mesh.triangleCount());
      collector.draw++;
    }
  }

  /** Runs the vertex stages and clips. No pixel is drawn until it is asked for. */
  public static PlainRasterizer of(DrawList list, Gpu gpu) {
    return new PlainRasterizer(list, Profile.of(gpu));
  }

  /** Every stored pixel, top row first. */
  public int[] render() {
    int[] pixels = new int[list.width() * list.height()];
    Arrays.fill(pixels, clear());
    for (Triangle t : triangles) {
      for (int up = Math.max(0, t.bottom()); up <= Math.min(list.height() - 1, t.top()); up++) {
        for (int x = Math.max(0, t.left()); x <= Math.min(list.width() - 1, t.right()); x++) {
          if (t.covers(x, up)) {
            Hit hit = hit(t, x, up);
            int at = hit.y() * list.width() + x;
            pixels[at] = blend(hit, shade(hit), pixels[at]);
          }
        }
      }
    }
    return pixels;
  }

  /** One stored pixel. */
  public int pixel(int x, int y) {
    int pixel = clear();
    for (Hit hit : hits(x, y)) {
      pixel = blend(hit, shade(hit), pixel);
    }
    return pixel;
  }

  /** A pixel before anything is drawn. */
  public int clear() {
    return profile.blender().pack(list.clear());
  }

  /** The triangles that cover a pixel, in the order drawn. */
  public List<Hit> hits(int x, int y) {
    int up = profile.viewport().pictureRow(y, list.height());
    List<Hit> hits = new ArrayList<>();
    for (Triangle triangle : triangles) {
      if (triangle.covers(x, up)) {
        hits.add(hit(triangle, x, up));
      }
    }
    return hits;
  }

  /** What the fragment stage gives for a hit. */
  public Rgba shade(Hit hit) {
    Draw draw = drawOf(hit);
    BoundTexture texture = new BoundTexture(draw.texture(), list.colorSpace());
    Fragment fragment =
        new PlainFragment(
            hit.x(), hit.y(), hit.u(), hit.v(), hit.color(), texture, profile.sampler());
    return draw.fragmentStage().shade(fragment, profile.arithmetic());
  }

  /** The pixel after a hit's shaded colour has been blended over it. */
  public int blend(Hit hit, Rgba shaded, int pixel) {
    return profile.blender().blend(shaded, pixel, drawOf(hit).blend(), list.colorSpace());
  }

  private Draw drawOf(Hit hit) {
    return list.draws().get(hit.triangle().draw());
  }

  private Hit hit(Triangle t, int x, int up) {
    Rgba color =
        new Rgba(
            t.varying(Slots.RED, x, up),
            t.varying(Slots.GREEN, x, up),
            t.varying(Slots.BLUE, x, up),
            t.varying(Slots.ALPHA, x, up));
    int y = profile.viewport().pictureRow(up, list.height());
    return new Hit(t, x, y, t.varying(Slots.U, x, up), t.varying(Slots.V, x, up), color);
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
