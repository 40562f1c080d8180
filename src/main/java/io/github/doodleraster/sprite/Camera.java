package io.github.doodleraster.sprite;

import io.github.doodleraster.check.Limits;
import io.github.doodleraster.check.Require;
import io.github.doodleraster.gpu.Matrix;
import java.util.Arrays;
import java.util.List;

/** An immutable view of the world, in which x grows to the right, y upward and z away. */
public final class Camera {
  /** How far along z, either way, an orthographic camera sees. */
  private static final float DEPTH = 1000;

  /**
   * The camera of 2D engines: a unit is a pixel, the origin is at the top left, and y grows
   * downward. Generated meshes are turned over to stay upright.
   */
  public static final Camera PIXELS = new Camera(0, 0, 0, null);

  private final float size;
  private final float x;
  private final float y;

  /** Null for an orthographic camera. */
  private final Matrix given;

  private Camera(float size, float x, float y, Matrix given) {
    this.size = size;
    this.x = x;
    this.y = y;
    this.given = given;
  }

  /** A camera over the origin. As in Unity, its size is half the view's height, in units. */
  public static Camera orthographic(float size) {
    return orthographic(size, 0, 0);
  }

  /** An orthographic camera over a point. It sees z from -1000 to 1000. */
  public static Camera orthographic(float size, float x, float y) {
    return new Camera(
        Require.positive("the camera's size", size),
        Require.finite("the camera's x", x),
        Require.finite("the camera's y", y),
        null);
  }

  /** Any camera, perspective too, as its matrix from world space to OpenGL's clip space. */
  public static Camera of(Matrix viewProjection) {
    return new Camera(0, 0, 0, Require.present("viewProjection", viewProjection));
  }

  /** The matrix from world space to clip space for a frame of this size in pixels. */
  public Matrix viewProjection(int width, int height) {
    Limits.requireSize("a frame", width, height);
    if (given != null) {
      return given;
    }
    if (this == PIXELS) {
      return Matrix.of(2f / width, 0, 0, 0, 0, -2f / height, 0, 0, 0, 0, 1 / DEPTH, 0, -1, 1, 0, 1);
    }
    float scaleX = height / (size * width);
    float scaleY = 1 / size;
    return Matrix.of(
        scaleX, 0, 0, 0, 0, scaleY, 0, 0, 0, 0, 1 / DEPTH, 0, 0 - x * scaleX, 0 - y * scaleY, 0, 1);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Camera that && values().equals(that.values());
  }

  @Override
  public int hashCode() {
    return values().hashCode();
  }

  private List<Object> values() {
    return Arrays.asList(size, x, y, given);
  }

  @Override
  public String toString() {
    if (this == PIXELS) {
      return "Camera[pixels]";
    }
    return given != null ? "Camera" + given : "Camera[size=" + size + ", x=" + x + ", y=" + y + "]";
  }
}
