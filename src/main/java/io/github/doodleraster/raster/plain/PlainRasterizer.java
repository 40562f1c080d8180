package io.github.doodleraster.raster.plain;

import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.gpu.rules.Batch;
import io.github.doodleraster.gpu.rules.MipChain;
import io.github.doodleraster.gpu.rules.PlaneSetup;
import io.github.doodleraster.gpu.rules.Profile;
import io.github.doodleraster.gpu.rules.Slots;
import io.github.doodleraster.gpu.rules.Target;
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
 * The whole pipeline for one pixel at a time: find the triangles that cover it, interpolate, shade,
 * blend and resolve. Pixels are counted from the top left. It is slow, and not for several threads.
 */
public final class PlainRasterizer {
  private final DrawList list;
  private final Profile profile;
  private final Target target;
  private final PlaneSetup setup;
  private final List<MipChain> textures = new ArrayList<>();
  private final List<Triangle> triangles = new ArrayList<>();

  private PlainRasterizer(DrawList list, Profile profile) {
    this.list = list;
    this.profile = profile;
    target = TriangleStream.targetOf(list);
    setup = profile.interpolator().newSetup(target);
    VertexLoop loop = new VertexLoop(profile.arithmetic(), list.time());
    Collector collector = new Collector();
    for (Draw draw : list.draws()) {
      Mesh mesh = draw.mesh();
      float[] vertices = new float[mesh.vertexCount() * Slots.STRIDE];
      loop.project(draw, 0, mesh.vertexCount(), profile.viewport(), list, vertices, 0);
      collector.assemble(vertices, 0, mesh.indices(), 0, mesh.triangleCount());
      collector.draw++;
      textures.add(new BoundTexture(draw.texture(), list.colorSpace()).chain(profile));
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
          if (t.coverage(target, x, up) != 0) {
            Hit hit = hit(t, x, up);
            draw(hit, samples, (hit.y() * list.width() + x) * list.samples());
          }
        }
      }
    }
    int[] pixels = new int[list.width() * list.height()];
    Arrays.setAll(pixels, i -> resolve(samples, i * list.samples()));
    return pixels;
  }

  /** One stored pixel. */
  public int pixel(int x, int y) {
    int[] samples = new int[list.samples()];
    Arrays.fill(samples, clear());
    for (Hit hit : hits(x, y)) {
      draw(hit, samples, 0);
    }
    return resolve(samples, 0);
  }

  private void draw(Hit hit, int[] samples, int at) {
    Rgba shaded = shade(hit);
    for (int s = 0; s < list.samples(); s++) {
      samples[at + s] = hit.covers(s) ? blend(hit, shaded, samples[at + s]) : samples[at + s];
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
      if (triangle.coverage(target, x, up) != 0) {
        hits.add(hit(triangle, x, up));
      }
    }
    return hits;
  }

  /** What the fragment stage gives for a hit. */
  public Rgba shade(Hit hit) {
    Draw draw = drawOf(hit);
    MipChain texture = textures.get(hit.triangle().draw());
    Fragment fragment =
        new PlainFragment(
            hit.x(),
            hit.y(),
            hit.u(),
            hit.v(),
            hit.lod(),
            hit.color(),
            list.time(),
            texture,
            profile.sampler());
    return draw.fragmentStage().shade(fragment, profile.arithmetic());
  }

  /** A sample after a hit's shaded colour has been blended over it. */
  public int blend(Hit hit, Rgba shaded, int pixel) {
    if (shaded == Batch.DISCARDED) {
      return pixel;
    }
    return profile.blender().blend(shaded, pixel, drawOf(hit).blendFactors(), list.colorSpace());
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
    MipChain texture = textures.get(t.draw());
    float lod = texture.needsLod() ? t.lod(texture.magnified(), x, up) : 0;
    return new Hit(
        t,
        x,
        y,
        t.coverage(target, x, up),
        t.varying(Slots.U, x, up),
        t.varying(Slots.V, x, up),
        lod,
        color);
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
