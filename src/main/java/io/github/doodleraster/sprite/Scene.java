package io.github.doodleraster.sprite;

import io.github.doodleraster.check.Require;
import io.github.doodleraster.gpu.ColorSpace;
import io.github.doodleraster.gpu.Gpu;
import io.github.doodleraster.gpu.Matrix;
import io.github.doodleraster.gpu.Rgba;
import io.github.doodleraster.raster.DrawList;
import io.github.doodleraster.raster.Frame;
import io.github.doodleraster.raster.Renderer;
import io.github.doodleraster.sprite.fit.Fitting;
import java.util.Arrays;
import java.util.List;

/**
 * Immutable sprites before a camera at a moment. At first the time is 0, the background
 * transparent, the light white, and the camera shows 100 pixels a unit about the origin.
 */
public final class Scene {
  private final List<Sprite> sprites;
  private final Camera camera;
  private final Lighting lighting;

  /** The size, clear colour, time, colour space and samples. */
  private final DrawList target;

  /** The target with the sprites' draws, once they have been asked for. */
  private volatile DrawList drawList;

  private Scene(List<Sprite> sprites, Camera camera, Lighting lighting, DrawList target) {
    this.sprites = sprites;
    this.camera = Require.present("camera", camera);
    this.lighting = Require.present("lighting", lighting);
    this.target = target;
  }

  /** A scene of this size in pixels. Later sprites are drawn over earlier ones. */
  public static Scene of(int width, int height, Sprite... sprites) {
    DrawList target = DrawList.of(width, height);
    return new Scene(List.of(), Camera.orthographic(height / 200f), Lighting.WHITE, target)
        .withSprites(Arrays.asList(Require.present("sprites", sprites)));
  }

  /**
   * A scene that shows one sprite well, as {@code render SPRITE.png} does. The image's colour
   * profile is applied, pixel art is enlarged and kept sharp, a quad is cut into a grid, colours
   * are spread against dark fringes, the wobble suits the size, and the frame holds every pose.
   * Whatever was set is kept, even to its default. The noise scale that is chosen is one at which
   * no triangle can fold, so a mesh of your own with a sliver in it gets a small one.
   *
   * <p>With a {@link Boil} any mesh is replaced, by a quad that stays still, or by a grid if the
   * sprite has a noise scale of its own.
   *
   * @throws IllegalArgumentException if the sprite has its own mvp, or wobbles in clip space
   */
  public static Scene fitting(Sprite sprite) {
    return new Fitting(Require.present("sprite", sprite)).scene(warning -> {});
  }

  /** This scene with these sprites in place of its own. */
  public Scene withSprites(List<Sprite> sprites) {
    for (Sprite sprite : Require.present("sprites", sprites)) {
      Require.present("each sprite", sprite);
    }
    return new Scene(List.copyOf(sprites), camera, lighting, target);
  }

  public Scene withCamera(Camera camera) {
    return new Scene(sprites, camera, lighting, target);
  }

  public Scene withLighting(Lighting lighting) {
    return new Scene(sprites, camera, lighting, target);
  }

  /**
   * This scene over a colour as a picture shows it: in sRGB, with straight alpha. It takes the
   * place of any {@link #withClear clear colour}.
   */
  public Scene withBackground(Rgba color) {
    return new Scene(sprites, camera, lighting, target.withBackground(color));
  }

  /**
   * This scene cleared as by a port's {@code glClearColor}: the colour is stored as it is, neither
   * premultiplied nor encoded. For a colour to look at, use {@link #withBackground}.
   */
  public Scene withClear(Rgba clear) {
    return new Scene(sprites, camera, lighting, target.withClear(clear));
  }

  /** This scene in another colour space. Tints and lights reach the shader as given. */
  public Scene withColorSpace(ColorSpace colorSpace) {
    return new Scene(sprites, camera, lighting, target.withColorSpace(colorSpace));
  }

  /** This scene with 1 or 4 samples a pixel. */
  public Scene withSamples(int samples) {
    return new Scene(sprites, camera, lighting, target.withSamples(samples));
  }

  /** This scene at another time, in seconds. It shares this scene's draws. */
  public Scene withTime(float seconds) {
    Scene later = new Scene(sprites, camera, lighting, target.withTime(seconds));
    later.drawList = drawList().withTime(seconds);
    return later;
  }

  public int width() {
    return target.width();
  }

  public int height() {
    return target.height();
  }

  /** The sprites as they were given, which may not be the order in which they are drawn. */
  public List<Sprite> sprites() {
    return sprites;
  }

  public Camera camera() {
    return camera;
  }

  public Lighting lighting() {
    return lighting;
  }

  /** What the framebuffer holds before the first draw, however the colour was given. */
  public Rgba clear() {
    return target.clear();
  }

  public ColorSpace colorSpace() {
    return target.colorSpace();
  }

  /** The samples in a pixel. */
  public int samples() {
    return target.samples();
  }

  /** The time in seconds. */
  public float time() {
    return target.time();
  }

  /**
   * The matrix that takes a sprite's positions to OpenGL's clip space in this scene: the camera's
   * times the sprite's model, unless it has {@link Sprite#withMvp its own}. A batched sprite's
   * positions are in the world already, so it gets the camera's alone.
   */
  public Matrix mvp(Sprite sprite) {
    return SpriteDraws.mvp(
        Require.present("sprite", sprite), camera.viewProjection(width(), height()));
  }

  /**
   * The scene as a {@link Renderer} takes it: one draw a sprite, in sorting order.
   *
   * @throws IllegalArgumentException if settings do not go together, as when a matrix overflows, or
   *     several drawings have no noise snap
   */
  public DrawList drawList() {
    if (drawList == null) {
      drawList = target.withClear(clear()).withDraws(SpriteDraws.of(this));
    }
    return drawList;
  }

  /** Draws the scene with the portable {@link Gpu#IEEE} profile. */
  public Frame render() {
    return render(Gpu.IEEE);
  }

  /** Draws the scene as a device does. */
  public Frame render(Gpu gpu) {
    return Renderer.of(gpu).render(drawList());
  }

  @Override
  public String toString() {
    return "Scene[%s x %s, time=%s, sprites=%s, %s]"
        .formatted(width(), height(), time(), sprites.size(), camera);
  }
}
