package io.github.doodleraster.verify.explain;

import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.raster.Draw;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.raster.Mesh;
import io.github.doodleraster.raster.Renderer;
import io.github.doodleraster.sprite.Camera;
import io.github.doodleraster.sprite.Doodle;
import io.github.doodleraster.sprite.Hash;
import io.github.doodleraster.sprite.Scene;
import io.github.doodleraster.sprite.Sprite;
import io.github.doodleraster.verify.check.Observed;
import io.github.doodleraster.verify.pose.Poses;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * An account of a capture: what was drawn, and how it was read back.
 *
 * @param scene its sprites are in drawing order, and have meshes of their own
 * @param draws for each sprite, the number of its draw in the whole frame
 * @param observed the capture
 */
public record Hypothesis(Scene scene, int[] draws, Observed observed) {
  /** The account that a scene gives. Editing one of its keys then changes nothing else. */
  public static Hypothesis of(Scene given, Observed observed) {
    Camera camera =
        given.camera() == Camera.PIXELS
            ? Camera.of(Camera.PIXELS.viewProjection(given.width(), given.height()))
            : given.camera();
    List<Sprite> sprites =
        IntStream.of(spriteNumbers(given))
            .mapToObj(i -> withOwnMesh(given, given.sprites().get(i)))
            .toList();
    int[] draws = IntStream.range(0, sprites.size()).toArray();
    return new Hypothesis(given.withSprites(sprites).withCamera(camera), draws, observed);
  }

  /** Under the pixel camera a generated mesh is turned over, and one that is given is not. */
  private static Sprite withOwnMesh(Scene scene, Sprite sprite) {
    Sprite own = sprite.withMesh(sprite.mesh());
    Function<Sprite, float[]> positions =
        it -> Renderer.of(Gpu.IEEE).clipPositions(scene.withSprites(List.of(it)).drawList());
    boolean wasTurned =
        scene.camera() == Camera.PIXELS
            && !Arrays.equals(positions.apply(own), positions.apply(sprite));
    return wasTurned ? own.withFlip(own.doodle().flipX(), !own.doodle().flipY()) : own;
  }

  /** For each of a scene's draws, the place of its sprite in the scene's list. */
  public static int[] spriteNumbers(Scene scene) {
    return IntStream.range(0, scene.sprites().size())
        .boxed()
        .sorted(Comparator.comparingInt(i -> scene.sprites().get(i).sortingOrder()))
        .mapToInt(i -> i)
        .toArray();
  }

  /** This account's scene, with its sprites in the order of the one that it was made of. */
  public Scene sceneLike(Scene given) {
    List<Sprite> sprites = new ArrayList<>(given.sprites());
    int[] numbers = spriteNumbers(given);
    IntStream.range(0, draws.length).forEach(i -> sprites.set(numbers[i], scene.sprites().get(i)));
    return scene.withSprites(sprites);
  }

  public DrawList list() {
    return scene.drawList();
  }

  public Hypothesis with(List<Change> changes) {
    Hypothesis changed = this;
    for (Change change : changes) {
      for (Setting<?> setting : change.settings()) {
        changed = setting.applyTo(changed, change::appliesTo);
      }
    }
    return changed;
  }

  Hypothesis with(Scene other) {
    return new Hypothesis(other, draws, observed);
  }

  Hypothesis with(Observed other) {
    return new Hypothesis(scene, draws, other);
  }

  /** This account with the sprites of some draws edited. */
  Hypothesis with(IntPredicate some, UnaryOperator<Sprite> edit) {
    List<Sprite> sprites = new ArrayList<>(scene.sprites());
    for (int i = 0; i < draws.length; i++) {
      sprites.set(i, some.test(draws[i]) ? edit.apply(sprites.get(i)) : sprites.get(i));
    }
    return with(scene.withSprites(sprites));
  }

  /**
   * This account of the whole frame with its draws in another order. Each takes the sorting order
   * of its new place.
   */
  Hypothesis inOrder(List<Integer> order) {
    Hypothesis other = only(order.stream().mapToInt(draw -> draw).toArray());
    IntFunction<Sprite> placed =
        i -> other.scene.sprites().get(i).withSortingOrder(scene.sprites().get(i).sortingOrder());
    return other.with(
        scene.withSprites(IntStream.range(0, draws.length).mapToObj(placed).toList()));
  }

  /** This account with only the sprites that have some places in its list. */
  Hypothesis only(int... some) {
    List<Sprite> sprites = IntStream.of(some).mapToObj(scene.sprites()::get).toList();
    return new Hypothesis(
        scene.withSprites(sprites), IntStream.of(some).map(i -> draws[i]).toArray(), observed);
  }

  /**
   * The draws with room for a port's own hash: each doodle calls its hash once for each axis, so
   * that the two have their own unknowns, and one that takes no sine has the article's hash
   * instead.
   */
  public DrawList withAnyHash() {
    return with(draw -> true, Hypothesis::withAnyHash).list();
  }

  private static Sprite withAnyHash(Sprite sprite) {
    Doodle doodle = sprite.doodle();
    Draw point = Draw.of(Mesh.of(new float[3], new float[2], new int[0]), sprite.texture(), doodle);
    if (Poses.wavesOf(DrawList.of(1, 1, point)) == Poses.Waves.NONE) {
      doodle = doodle.withHash(Hash.RANDOM3).withOutput("xy");
    }
    return Edits.withDoodle(sprite, doodle.withInputY(doodle.inputY().orElse(doodle.input())));
  }
}
