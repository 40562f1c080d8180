package io.github.doodleraster.devices;

import io.github.doodleraster.gpu.Blend;
import io.github.doodleraster.gpu.ColorSpace;
import io.github.doodleraster.gpu.Filter;
import io.github.doodleraster.gpu.Matrix;
import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.gpu.Wrap;
import io.github.doodleraster.raster.Mesh;
import io.github.doodleraster.raster.Texture;
import io.github.doodleraster.raster.UvOrigin;
import io.github.doodleraster.sprite.Camera;
import io.github.doodleraster.sprite.Doodle;
import io.github.doodleraster.sprite.Hash;
import io.github.doodleraster.sprite.Material;
import io.github.doodleraster.sprite.MeshShape;
import io.github.doodleraster.sprite.PortableHash;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.sprite.Sprite;
import io.github.doodleraster.sprite.TextureHash;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.UnaryOperator;
import javax.imageio.ImageIO;

/**
 * The scenes that every device draws. NVIDIA's frames of them are committed, so a change here needs
 * a new recording; for that reason they keep their own copy of the sample art.
 */
final class LiveScenes {
  static final Texture CAT = art("cat.png");
  static final Texture ROBOT = art("robot.png");

  /** Built to show every mistake: flipped, turned, translucent, off z = 0, and past a half step. */
  static final Scene BASE = base();

  private LiveScenes() {}

  /** The base scene, and one more for each feature of the shaders and of the pipeline. */
  static Map<String, Scene> all() {
    Map<String, Scene> all = new LinkedHashMap<>();
    all.put("base", BASE);
    all.put("after-a-day", BASE.withTime(86_400.7f));
    all.put("no-snap", doodling(d -> d.withNoiseSnap(0)));
    all.put("rand", doodling(d -> d.withHash(Hash.RAND)));
    all.put("portable", doodling(d -> d.withHash(PortableHash.of(7))).withTime(604_800.3f));
    all.put("portable-loop", doodling(d -> d.withHash(PortableHash.of(-3).withLoop(5))));
    all.put("noise-texture", doodling(d -> d.withHash(TextureHash.of(CAT, 1.7f))));
    all.put("shift", doodling(d -> d.withMotion(Doodle.Motion.SHIFT)));
    all.put("distortion", doodling(d -> d.withMotion(Doodle.Motion.DISTORTION)));
    all.put("jitter", doodling(d -> d.withMotion(Doodle.Motion.JITTER)));
    all.put("diffuse-snap", each(BASE, s -> s.withPixelSnap(true)));
    all.put("default", each(BASE, s -> s.withMaterial(Material.DEFAULT)));
    all.put("default-snap", each(all.get("default"), s -> s.withPixelSnap(true)));
    all.put("batched", each(BASE, s -> s.withBatched(true)));
    all.put("straight", each(BASE, s -> s.withBlend(Blend.STRAIGHT)));
    all.put("top-left", texturing(t -> t.withUvOrigin(UvOrigin.TOP_LEFT)));
    all.put("linear", BASE.withColorSpace(ColorSpace.LINEAR));
    all.put("nearest", texturing(t -> t.withFilter(Filter.NEAREST)));
    all.put("wraps", each(texturing(t -> t.withWrap(Wrap.REPEAT, Wrap.MIRROR)), LiveScenes::tiled));
    Matrix tilted = Matrix.of(1.7f, 0, 0, 0.5f, 0, 2.3f, 0, 0.3f, 0, 0, 0.1f, 0.2f, 0, 0, 0, 0.9f);
    all.put("perspective", BASE.withCamera(Camera.of(tilted)));
    return all;
  }

  static Scene each(Scene scene, UnaryOperator<Sprite> change) {
    return scene.withSprites(scene.sprites().stream().map(change).toList());
  }

  static Scene texturing(UnaryOperator<Texture> change) {
    return each(BASE, s -> s.withTexture(change.apply(s.texture())).withMesh(s.mesh()));
  }

  private static Scene doodling(UnaryOperator<Doodle> change) {
    return each(BASE, s -> s.withDoodle(change.apply(s.doodle())));
  }

  private static Scene base() {
    Sprite cat =
        Sprite.of(CAT)
            .withPixelsPerUnit(CAT.height() / 0.8f)
            .withMesh(MeshShape.grid(6, 6))
            .withDoodle(Doodle.of(0.05f, 0.2f))
            .withFlip(true, false)
            .withPosition(-0.17f, 0.02f, 0)
            .withRotation(9)
            .withLight(1, 0.95f, 0.85f);
    float[] xyz = cat.mesh().positions();
    for (int i = 2; i < xyz.length; i += 3) {
      xyz[i] = 0.013f * (i % 11);
    }
    Sprite robot =
        Sprite.of(ROBOT)
            .withPixelsPerUnit(29)
            .withDoodle(Doodle.of(0.09f, 0.2f))
            .withPosition(0.28f, -0.11f, 0)
            .withTint(Rgba.of(1, 0.8f, 0.6f, 0.9f))
            .withRendererColor(Rgba.of(0.9f, 1, 0.95f, 0.85f));
    float[] corners = {1, 1, 1, 1, 0.6f, 1, 1, 1, 1, 0.7f, 1, 1, 1, 1, 0.8f, 0.7f};
    return Scene.of(
            128,
            96,
            cat.withMesh(cat.mesh().withPositions(xyz)),
            robot.withMesh(robot.mesh().withColors(corners)))
        .withClear(Rgba.of(0.08f, 0.16f, 0.24f, 0.4f))
        .withTime(1.33f);
  }

  private static Sprite tiled(Sprite sprite) {
    Mesh mesh = sprite.mesh();
    float[] uvs = mesh.uvs();
    for (int i = 0; i < uvs.length; i++) {
      uvs[i] = 2.5f * uvs[i] - 0.8f;
    }
    return sprite.withMesh(Mesh.of(mesh.positions(), uvs, mesh.indices()));
  }

  private static Texture art(String file) {
    try {
      return Texture.of(ImageIO.read(LiveScenes.class.getResource(file)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
