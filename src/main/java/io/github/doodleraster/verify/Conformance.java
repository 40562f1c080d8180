package io.github.doodleraster.verify;

import io.github.doodleraster.check.Require;
import io.github.doodleraster.gpu.Filter;
import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.io.SceneFiles;
import io.github.doodleraster.io.codec.AtomicFile;
import io.github.doodleraster.sprite.Camera;
import io.github.doodleraster.sprite.Doodle;
import io.github.doodleraster.sprite.Material;
import io.github.doodleraster.sprite.MeshShape;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.sprite.Sprite;
import io.github.doodleraster.verify.explain.MeshEdits;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;

/**
 * Scenes that together show every known mistake on every profile. They use the project's own sample
 * sprites.
 */
public final class Conformance {
  private static final int WIDTH = 256;
  private static final int HEIGHT = 224;

  private Conformance() {}

  /** The scenes by name, the simplest first. Later releases may add to them. */
  public static Map<String, Scene> scenes() {
    Map<String, Scene> scenes = new LinkedHashMap<>();
    scenes.put("1-quad", quad());
    scenes.put("2-placed", placed());
    scenes.put("3-layers", layers());
    scenes.put("4-world", world());
    scenes.put("5-atlas", atlas());
    scenes.replaceAll(
        (name, scene) ->
            scene.withSprites(scene.sprites().stream().map(Conformance::facingFront).toList()));
    return Collections.unmodifiableMap(scenes);
  }

  /**
   * Writes each scene as {@code NAME.json}, with its textures, into a folder that is made if need
   * be. Returns the scene files.
   */
  public static List<Path> write(Path folder) throws IOException {
    AtomicFile.createFolder(Require.present("folder", folder));
    List<Path> files = new ArrayList<>();
    for (Map.Entry<String, Scene> scene : scenes().entrySet()) {
      Path file = folder.resolve(scene.getKey() + ".json");
      SceneFiles.write(scene.getValue(), file);
      files.add(file);
    }
    return List.copyOf(files);
  }

  /** The time is 6.65 steps, where rounding down and rounding to nearest part. */
  private static Scene quad() {
    Sprite cat = sample("cat").withDoodle(Doodle.of(0.08f, 0.2f)).withTint(Rgba.of(1, 1, 1, 0.9f));
    return Scene.of(WIDTH, HEIGHT, cat).withTime(1.33f);
  }

  /** Flips, a transform and a z other than 0 each change what the hash must be fed. */
  private static Scene placed() {
    Sprite sprout = sample("sprout").withMesh(MeshShape.tight(1, 0.25f, 40));
    float[] xyz = sprout.mesh().positions();
    for (int i = 0; i < xyz.length; i += 3) {
      xyz[i + 2] = 0.25f + xyz[i] / 8;
    }
    sprout = sprout.withMesh(sprout.mesh().withPositions(xyz)).withDoodle(Doodle.of(0.04f, 0.125f));
    return Scene.of(
            WIDTH,
            HEIGHT,
            sprout.withFlip(true, false).withPosition(-0.5f, -0.1f, 0).withScale(0.85f, 0.85f),
            sprout
                .withFlip(false, true)
                .withPosition(0.65f, 0.3f, 0)
                .withScale(0.7f, 0.6f)
                .withRotation(20))
        .withTime(4.71f);
  }

  /** Translucent, tinted and lit sprites over an opaque background, with both filters. */
  private static Scene layers() {
    Sprite robot =
        sample("robot")
            .withFilter(Filter.NEAREST)
            .withPixelsPerUnit(11)
            .withMesh(MeshShape.grid(2, 2))
            .withDoodle(Doodle.of(0.1f, 0.25f))
            .withPosition(-0.4f, 0.2f, 0);
    Sprite ghost =
        sample("cat")
            .withMesh(MeshShape.TIGHT)
            .withTint(Rgba.of(0.7f, 0.9f, 1, 0.6f))
            .withLight(1, 0.9f, 0.75f)
            .withPosition(0.25f, -0.1f, 0);
    return Scene.of(WIDTH, HEIGHT, robot, ghost)
        .withClear(Rgba.of(0.2f, 0.4f, 0.6f))
        .withTime(61.2f);
  }

  /** Only Sprites-Default keeps its model matrix apart, which a batcher's mistake needs to show. */
  private static Scene world() {
    Sprite cat =
        sample("cat")
            .withMaterial(Material.DEFAULT)
            .withMesh(MeshShape.grid(3, 3))
            .withDoodle(Doodle.of(0.05f, 0.2f))
            .withPosition(3.25f, -2, 0)
            .withRotation(-10);
    return Scene.of(WIDTH, HEIGHT, cat)
        .withCamera(Camera.orthographic(1.25f, 3.25f, -2))
        .withTime(2.55f);
  }

  /** An hour in, a half float is coarser than a step, and Godot's time has started again. */
  private static Scene atlas() {
    Sprite face =
        Sprite.of(sample("cat").texture().crop(56, 64, 80, 64))
            .withAtlas(true)
            .withPixelsPerUnit(50)
            .withMesh(MeshShape.grid(3, 2))
            .withDoodle(Doodle.of(0.1f, 0.2f))
            .withPosition(-0.4f, 0.3f, 0);
    Sprite minified =
        sample("sprout")
            .withMesh(MeshShape.grid(2, 2))
            .withDoodle(Doodle.of(0.15f, 0.2f))
            .withScale(0.4f, 0.4f)
            .withPosition(0.8f, -0.5f, 0);
    return Scene.of(WIDTH, HEIGHT, face, minified).withTime(3700.75f);
  }

  /** Winds the triangles counter-clockwise, which OpenGL's default culling keeps. */
  private static Sprite facingFront(Sprite sprite) {
    int[] indices = sprite.mesh().indices();
    // The built-in meshes are clockwise, as Unity's are, until one flip turns them over.
    for (int i = 0;
        i < indices.length && sprite.doodle().flipX() == sprite.doodle().flipY();
        i += 3) {
      int first = indices[i];
      indices[i] = indices[i + 1];
      indices[i + 1] = first;
    }
    return sprite.withMesh(MeshEdits.withIndices(sprite.mesh(), indices));
  }

  private static Sprite sample(String name) {
    String resource = "/io/github/doodleraster/samples/" + name + ".png";
    try (InputStream in = Conformance.class.getResourceAsStream(resource)) {
      return Sprite.of(ImageIO.read(in));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
