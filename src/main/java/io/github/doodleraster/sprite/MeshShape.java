package io.github.doodleraster.sprite;

import io.github.doodleraster.check.Limits;
import io.github.doodleraster.check.Require;
import io.github.doodleraster.raster.Texture;
import io.github.doodleraster.sprite.alpha.TexelMesh;
import io.github.doodleraster.sprite.alpha.TightMesher;

/** How a sprite's mesh is made. The effect moves only vertices, so this decides how it looks. */
public class MeshShape {
  /** Unity's Full Rect: top left, top right, bottom left, bottom right, as 0 1 2 and 2 1 3. */
  public static final MeshShape FULL_RECT = grid(1, 1);

  /** A tight mesh with Unity's extrude of 1, a detail of 0.5 and no spacing. */
  public static final MeshShape TIGHT = tight(1, 0.5f);

  private final Mesher mesher;

  private MeshShape(Mesher mesher) {
    this.mesher = mesher;
  }

  /** A grid of cells, row by row from the top left, each cut as {@link #FULL_RECT} is. */
  public static MeshShape grid(int columns, int rows) {
    Require.between("columns", columns, 1, Limits.SIDE);
    Require.between("rows", rows, 1, Limits.SIDE);
    Require.between("a grid's vertices", (columns + 1) * (rows + 1), 4, Limits.VERTICES);
    return new MeshShape(new Grid(columns, rows));
  }

  /** As {@link #tight(int, float, float)} with no spacing. */
  public static MeshShape tight(int extrude, float detail) {
    return tight(extrude, detail, 0);
  }

  /**
   * A mesh that follows the alpha channel, with holes and islands. It covers every visible texel
   * and its bilinear fringe, and stays inside the image. An empty image gets no triangles.
   *
   * @param extrude further texels to cover around those, from 0 to 256
   * @param detail from 0, a rough outline of few vertices, to 1, a close one of many
   * @param spacing about how many texels apart the vertices are, inner ones included, at least 2;
   *     or 0 for no inner vertices but those that keep a triangle from being thin
   */
  public static MeshShape tight(int extrude, float detail, float spacing) {
    Require.between("extrude", extrude, 0, 256);
    Require.between("detail", detail, 0, 1);
    if (Require.finite("spacing", spacing) != 0 && spacing < 2) {
      throw Require.refusal("spacing", "0, or 2 texels or more", spacing);
    }
    return new MeshShape(new Tight(extrude, detail, spacing));
  }

  TexelMesh triangulate(Texture texture) {
    return mesher.triangulate(texture);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof MeshShape that && mesher.equals(that.mesher);
  }

  @Override
  public int hashCode() {
    return mesher.hashCode();
  }

  @Override
  public String toString() {
    return mesher.toString();
  }

  private interface Mesher {
    TexelMesh triangulate(Texture texture);
  }

  private record Tight(int extrude, float detail, float spacing) implements Mesher {
    @Override
    public TexelMesh triangulate(Texture texture) {
      return TightMesher.triangulate(texture, extrude, detail, spacing);
    }

    @Override
    public String toString() {
      return "tight(" + extrude + ", " + detail + ", " + spacing + ")";
    }
  }

  private record Grid(int columns, int rows) implements Mesher {
    @Override
    public TexelMesh triangulate(Texture texture) {
      int vertices = (columns + 1) * (rows + 1);
      float[] points = new float[2 * vertices];
      for (int i = 0; i < vertices; i++) {
        points[2 * i] = (float) (i % (columns + 1) * texture.width() / (double) columns);
        points[2 * i + 1] = (float) ((rows - i / (columns + 1)) * texture.height() / (double) rows);
      }
      int[] indices = new int[6 * columns * rows];
      for (int cell = 0; cell < columns * rows; cell++) {
        int top = cell + cell / columns;
        int bottom = top + columns + 1;
        int[] corners = {top, top + 1, bottom, bottom, top + 1, bottom + 1};
        System.arraycopy(corners, 0, indices, 6 * cell, 6);
      }
      return new TexelMesh(points, indices);
    }

    @Override
    public String toString() {
      return "grid(" + columns + ", " + rows + ")";
    }
  }
}
