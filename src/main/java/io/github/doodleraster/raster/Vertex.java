package io.github.doodleraster.raster;

import io.github.doodleraster.gpu.Position;
import io.github.doodleraster.gpu.rules.Slots;

/**
 * The vertex that a {@link VertexStage} changes in place. It arrives as the mesh has it, with w =
 * 1, and leaves in OpenGL's clip space. The object is reused, so a stage must not keep it.
 */
public final class Vertex extends Position {
  /** The texture coordinate across the image. */
  public float u;

  /** The texture coordinate along the image's height. */
  public float v;

  /** With g, b and a: the colour, which is interpolated like the uv. */
  public float r = 1;

  public float g = 1;
  public float b = 1;
  public float a = 1;

  /**
   * Values for the fragment stage, interpolated like the uv. They start at 0, and the first {@link
   * Draw#varyings} count.
   */
  public final float[] varying = new float[Slots.MOST_OWN];

  /** The vertex's number in its mesh, like {@code gl_VertexID}. */
  public int index;

  /** The frame's time, in seconds. */
  public float time;

  /**
   * Whether z is in the clip space of the device's API already. A stage that gives Vulkan's z, from
   * 0 to w, sets it. Otherwise the renderer converts z when it draws through Vulkan.
   */
  public boolean zConverted;

  /** A white vertex at the origin. */
  public Vertex() {}
}
