package io.github.doodleraster.io.read;

import io.github.doodleraster.check.Limits;
import io.github.doodleraster.io.InputException;
import io.github.doodleraster.io.read.Node.Kind;
import io.github.doodleraster.raster.Mesh;
import io.github.doodleraster.sprite.MeshShape;

/** A sprite's {@code mesh} key. */
final class MeshReader {
  /** A tight mesh's settings where none are given: those of {@link MeshShape#TIGHT}. */
  static final int EXTRUDE = 1;

  static final float DETAIL = 0.5f;

  private enum Type {
    FULL_RECT,
    GRID,
    TIGHT
  }

  private MeshReader() {}

  /** Whether the mesh is given as arrays, and not as a type to generate. */
  static boolean isExplicit(Node node) throws InputException {
    return node.is(Kind.OBJECT) && !node.has("type");
  }

  static MeshShape shape(Node node) throws InputException {
    if (!node.is(Kind.OBJECT)) {
      return switch (node.choice(Type.values())) {
        case FULL_RECT -> MeshShape.FULL_RECT;
        case TIGHT -> MeshShape.TIGHT;
        case GRID ->
            throw node.expected("{\"type\": \"grid\", \"columns\": 4, \"rows\": 4} or the like");
      };
    }
    Type type = node.get("type").choice(Type.values());
    if (type == Type.FULL_RECT) {
      node.allowOnly(SceneKeys.TYPE_ALONE);
      return MeshShape.FULL_RECT;
    }
    return node.checked(() -> type == Type.GRID ? grid(node) : tight(node));
  }

  private static MeshShape grid(Node node) throws InputException {
    int columns = node.allowOnly(SceneKeys.GRID_MESH).get("columns").integer(1, Limits.SIDE);
    int rows = node.get("rows").integer(1, Limits.SIDE);
    return MeshShape.grid(columns, rows);
  }

  private static MeshShape tight(Node node) throws InputException {
    node.allowOnly(SceneKeys.TIGHT_MESH);
    int extrude = node.has("extrude") ? node.get("extrude").integer(0, 256) : EXTRUDE;
    return MeshShape.tight(extrude, node.number("detail", DETAIL), node.number("spacing", 0));
  }

  static Mesh explicit(Node node) throws InputException {
    if (node.has("columns") || node.has("extrude") || node.has("detail") || node.has("spacing")) {
      throw node.refusal("the key \"type\" is missing: \"grid\" or \"tight\"");
    }
    float[] positions = triples(node.allowOnly(SceneKeys.EXPLICIT_MESH).get("positions"), "vertex");
    int vertices = positions.length / 3;
    triples(node.get("indices"), "triangle");
    Mesh mesh =
        Mesh.of(
            positions,
            perVertex(node.get("uvs"), 2, vertices),
            node.get("indices").wholeNumbers(vertices - 1));
    // Unity gives an empty array for a mesh that has no colours.
    boolean colored = node.has("colors") && node.get("colors").numbers().length > 0;
    return colored ? mesh.withColors(perVertex(node.get("colors"), 4, vertices)) : mesh;
  }

  private static float[] triples(Node node, String each) throws InputException {
    float[] numbers = node.numbers();
    if (numbers.length % 3 != 0) {
      throw node.refusal("expected 3 numbers a " + each + ", found " + numbers.length + " in all");
    }
    return numbers;
  }

  private static float[] perVertex(Node node, int each, int vertices) throws InputException {
    float[] numbers = node.numbers();
    long wanted = (long) each * vertices;
    if (numbers.length != wanted) {
      throw node.refusal(
          "expected %s numbers, %s for each of %s vertices, found %s"
              .formatted(wanted, each, vertices, numbers.length));
    }
    return numbers;
  }
}
