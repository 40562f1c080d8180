package io.github.doodleraster.io.read;

import io.github.doodleraster.check.Limits;
import io.github.doodleraster.gpu.ColorSpace;
import io.github.doodleraster.gpu.Matrix;
import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.io.InputException;
import io.github.doodleraster.io.read.Node.Kind;
import io.github.doodleraster.raster.Mesh;
import io.github.doodleraster.sprite.Camera;
import io.github.doodleraster.sprite.Lighting;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.sprite.Sprite;
import java.util.ArrayList;
import java.util.List;

/** The top level of a scene file: the frame, the camera and the lights. */
final class SceneReader {
  static final int MAX_LIGHTS = 64;

  private SceneReader() {}

  static Scene read(Node root, SpriteReader spriteReader) throws InputException {
    // A later version may have keys that this one does not know, so this comes first.
    if (root.has("version") && !List.of(1f, 2f).contains(root.get("version").number())) {
      throw root.get("version").expected("1 or 2; a later version needs a later release");
    }
    root.allowOnly(SceneKeys.SCENE).refuseTogether("rawClear", "clear");
    if (root.get("version").number() == 1) {
      Version1.migrate(root);
    }
    int width = root.get("width").integer(1, Limits.SIDE);
    int height = root.get("height").integer(1, Limits.SIDE);
    Scene scene =
        Scene.of(width, height)
            .withTime(root.number("time", 0))
            .withColorSpace(root.choice("colorSpace", ColorSpace.GAMMA))
            .withLighting(lighting(root));
    if (root.has("clear") || root.has("rawClear")) {
      boolean raw = root.has("rawClear");
      Node color = root.get(raw ? "rawClear" : "clear");
      Scene uncleared = scene;
      Rgba rgba = Colors.read(color);
      scene = color.checked(() -> raw ? uncleared.withClear(rgba) : uncleared.withBackground(rgba));
    }
    if (root.has("samples")) {
      Node samples = root.get("samples");
      if (!samples.is(Kind.NUMBER) || samples.number() != 1 && samples.number() != 4) {
        throw samples.expected("1 or 4");
      }
      scene = scene.withSamples((int) samples.number());
    }
    if (root.has("camera")) {
      scene = scene.withCamera(camera(root.get("camera"), width, height));
    }
    scene = scene.withSprites(sprites(root, spriteReader, scene.camera() == Camera.PIXELS));
    requireDrawable(scene, root);
    return scene;
  }

  /**
   * Values that are each fine can overflow together, such as a position and the camera. Building
   * the draws shows that while the sprites' lines are still known, and the scene keeps the result.
   */
  private static void requireDrawable(Scene scene, Node root) throws InputException {
    try {
      scene.drawList();
    } catch (IllegalArgumentException together) {
      List<Node> nodes = root.get("sprites").items();
      for (int i = 0; i < nodes.size(); i++) {
        nodes.get(i).checked(scene.withSprites(List.of(scene.sprites().get(i)))::drawList);
      }
      throw root.get("sprites").refusal(together.getMessage());
    }
  }

  private static List<Sprite> sprites(Node root, SpriteReader reader, boolean inPixels)
      throws InputException {
    List<Sprite> sprites = new ArrayList<>();
    long vertices = 0;
    long triangles = 0;
    List<Node> nodes = root.has("sprites") ? root.get("sprites").items() : List.of();
    for (Node node : nodes) {
      // A typo is reported before any costly work.
      ImportReader.firstImage(node.allowOnly(SceneKeys.SPRITE));
    }
    for (Node node : nodes) {
      Sprite sprite = node.checked(() -> reader.read(node, inPixels));
      Mesh mesh = node.checked(sprite::mesh);
      vertices += mesh.vertexCount();
      triangles += mesh.triangleCount();
      sprites.add(sprite);
      if (vertices > Limits.VERTICES || triangles > Limits.TRIANGLES) {
        throw node.refusal(
            "this brings the scene to %s vertices and %s triangles, and the limits are %s and %s"
                .formatted(vertices, triangles, Limits.VERTICES, Limits.TRIANGLES));
      }
    }
    return sprites;
  }

  private static Camera camera(Node camera, int width, int height) throws InputException {
    if (!camera.is(Kind.OBJECT)) {
      if (!camera.is(Kind.STRING) || !SceneKeys.sameName(camera.string(), "pixels")) {
        throw camera.expected("an object or \"pixels\"");
      }
      return Camera.PIXELS;
    }
    camera
        .allowOnly(SceneKeys.CAMERA)
        .refuseTogether("viewProjection", "size", "pixelsPerUnit", "position");
    camera.refuseTogether("size", "pixelsPerUnit");
    if (camera.has("viewProjection")) {
      return Camera.of(matrix(camera.get("viewProjection")));
    }
    float pixelsPerUnit =
        camera.has("pixelsPerUnit") ? camera.get("pixelsPerUnit").positive() : 100;
    float size = camera.has("size") ? camera.get("size").positive() : height / (2 * pixelsPerUnit);
    float[] at = camera.has("position") ? camera.get("position").numbers(2, 2) : new float[2];
    try {
      Camera orthographic = Camera.orthographic(size, at[0], at[1]);
      orthographic.viewProjection(width, height); // Throws if it overflows.
      return orthographic;
    } catch (IllegalArgumentException e) {
      throw camera.refusal("its size or position overflows a float: " + e.getMessage());
    }
  }

  private static Lighting lighting(Node root) throws InputException {
    List<Node> lights = root.has("lights") ? root.get("lights").items() : List.of();
    if (lights.size() > MAX_LIGHTS) {
      throw root.get("lights")
          .refusal("found " + lights.size() + ", and the limit is " + MAX_LIGHTS);
    }
    Rgba defaultAmbient = lights.isEmpty() ? Rgba.WHITE : Rgba.TRANSPARENT;
    Rgba ambient = root.has("ambient") ? Colors.read(root.get("ambient")) : defaultAmbient;
    Lighting lighting = Lighting.ambient(ambient.r(), ambient.g(), ambient.b());
    for (Node light : lights) {
      Rgba color =
          light.allowOnly(SceneKeys.LIGHT).has("color")
              ? Colors.read(light.get("color"))
              : Rgba.WHITE;
      float intensity = light.has("intensity") ? light.get("intensity").notNegative() : 1;
      float[] direction =
          light.has("direction") ? light.get("direction").numbers(3, 3) : new float[] {0, 0, 1};
      Rgba scaled = color.times(Rgba.of(intensity, intensity, intensity));
      Lighting before = lighting;
      lighting =
          light.checked(
              () -> before.withDirectional(scaled, direction[0], direction[1], direction[2]));
    }
    return lighting;
  }

  static Matrix matrix(Node node) throws InputException {
    return Matrix.of(node.numbers(16, 16));
  }
}
