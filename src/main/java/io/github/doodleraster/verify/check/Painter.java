package io.github.doodleraster.verify.check;

import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.gpu.rules.Profile;
import io.github.doodleraster.raster.Draw;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.raster.Mesh;
import io.github.doodleraster.raster.Renderer;
import io.github.doodleraster.raster.Texture;
import io.github.doodleraster.raster.pipeline.TexelGrid;
import io.github.doodleraster.raster.pipeline.Uploads;
import io.github.doodleraster.raster.tiles.TileRenderer;
import io.github.doodleraster.verify.pose.Interrupts;

/**
 * Draws the verifier's frames. The renderer lays each texture out anew for its loops, which pays
 * over many frames, but takes more memory than the texture has. The verifier tries many forms of a
 * texture once each, so it draws large ones as they are. The bytes are the same.
 */
public final class Painter {
  private static final int LARGE_TEXELS = 1 << 20;

  /** A smaller frame is drawn sooner than a thread is woken. */
  private static final int LARGE_PIXELS = 1 << 16;

  private static final int MOST_THREADS = 16;

  private static final Uploads AS_THEY_ARE =
      new Uploads() {
        @Override
        public int[] indices(Mesh mesh) {
          return mesh.indices();
        }

        @Override
        public TexelGrid grid(Texture texture) {
          return null;
        }
      };

  private Painter() {}

  /** A frame's pixels, top row first. */
  public static int[] draw(DrawList list, Gpu gpu) {
    Interrupts.check();
    int size = list.width() * list.height();
    int threads =
        size > LARGE_PIXELS
            ? Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors())
            : 1;
    if (list.draws().stream()
        .map(Draw::texture)
        .allMatch(it -> it.width() * it.height() < LARGE_TEXELS)) {
      return Renderer.of(gpu).withThreads(threads).render(list).rawPixels();
    }
    int[] pixels = new int[size];
    TileRenderer.render(list, Profile.of(gpu), threads, AS_THEY_ARE, pixels);
    return pixels;
  }
}
