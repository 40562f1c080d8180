package io.github.doodleraster.trial;

import io.github.doodleraster.gpu.Matrix;
import io.github.doodleraster.raster.Mesh;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.sprite.Sprite;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Faults in what is drawn, in which order, and where. */
final class GeometryFaults {
  private GeometryFaults() {}

  static List<Fault> of(Port right, Random random) {
    int one = random.nextInt(right.scene().sprites().size());
    String which = "_sprite" + one;
    int triangle = random.nextInt(right.scene().sprites().get(one).mesh().triangleCount());
    float pixels = Fault.pick(random, -6, -3, 2, 4, 12);
    float factor = Fault.pick(random, 0.8f, 0.92f, 1.06f, 1.25f);
    float degrees = Fault.pick(random, -10, -4, 3, 20);
    return List.of(
        Fault.of("missing" + which, listing(right, sprites -> sprites.remove(one))),
        Fault.of("twice" + which, listing(right, sprites -> sprites.add(one, sprites.get(one)))),
        Fault.of("order-reversed", listing(right, Collections::reverse)),
        Fault.of("last-drawn-first", listing(right, sprites -> Collections.rotate(sprites, 1))),
        Fault.of("missing-triangle" + which, right.withSprite(one, s -> without(s, triangle))),
        Fault.of("moved_" + pixels + which, right.withSprite(one, s -> moved(s, pixels, 0))),
        Fault.of("all-moved_" + pixels, right.withEachSprite(s -> moved(s, 0, pixels))),
        Fault.of("scaled_" + factor + which, right.withSprite(one, s -> scaled(s, factor))),
        Fault.of("turned_" + degrees + which, right.withSprite(one, s -> turned(s, degrees))),
        Fault.of(
            "aspect_" + factor,
            right.replacing("gl_Position = q;", "q.x *= " + factor + "; gl_Position = q;")));
  }

  static Sprite scaled(Sprite sprite, float factor) {
    return sprite.withModel(sprite.model().times(Matrix.scale(factor, factor, 1)));
  }

  static Sprite turned(Sprite sprite, float degrees) {
    return sprite.withModel(sprite.model().times(Matrix.rotate(degrees)));
  }

  private static Sprite moved(Sprite sprite, float pixelsX, float pixelsY) {
    Matrix move =
        Matrix.translate(pixelsX * OrdinaryScenes.PIXEL, pixelsY * OrdinaryScenes.PIXEL, 0);
    return sprite.withModel(move.times(sprite.model()));
  }

  private static Sprite without(Sprite sprite, int triangle) {
    Mesh mesh = sprite.mesh();
    int[] all = mesh.indices();
    int[] kept =
        IntStream.range(0, all.length).filter(i -> i / 3 != triangle).map(i -> all[i]).toArray();
    return sprite.withMesh(Mesh.of(mesh.positions(), mesh.uvs(), kept));
  }

  private static Port listing(Port port, Consumer<List<Sprite>> change) {
    Scene scene = port.scene();
    List<Sprite> sprites = new ArrayList<>(scene.sprites());
    change.accept(sprites);
    return port.withScene(scene.withSprites(sprites));
  }
}
