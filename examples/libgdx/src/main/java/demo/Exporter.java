package demo;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.PixmapIO;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.Texture.TextureFilter;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.g2d.Sprite;
import com.badlogic.gdx.graphics.glutils.FileTextureData;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.Deflater;

/** Saves a frame as frame.png and scene.json, for {@code doodle-raster compare}. MIT licence. */
record Exporter(Color clear, float time, float noiseScale, float noiseSnap) {
  /** Call it after {@code batch.end()}, with the sprites in the order of drawing. */
  void save(FileHandle folder, Batch batch, Sprite... sprites) {
    List<String> entries = new ArrayList<>();
    for (Sprite sprite : sprites) {
      FileHandle image = ((FileTextureData) sprite.getTexture().getTextureData()).getFileHandle();
      FileHandle copy = folder.child("texture-" + entries.size() + "." + image.extension());
      image.copyTo(copy);
      entries.add(describe(sprite, batch, copy.name()));
    }
    int width = Gdx.graphics.getBackBufferWidth();
    int height = Gdx.graphics.getBackBufferHeight();
    String scene =
        """
        {"version": 2, "width": %s, "height": %s, "time": %s, "rawClear": %s, "sprites": %s}
        """
            .formatted(width, height, time, List.of(clear.r, clear.g, clear.b, clear.a), entries);
    folder.child("scene.json").writeString(scene, false);

    // The framebuffer's own bytes. The usual screenshot recipe would force alpha to 255.
    Pixmap frame = Pixmap.createFromFrameBuffer(0, 0, width, height);
    PixmapIO.writePNG(folder.child("frame.png"), frame, Deflater.DEFAULT_COMPRESSION, true);
    frame.dispose();
  }

  private String describe(Sprite sprite, Batch batch, String file) {
    // The batch sends corners in world space, and the hash needs their exact bits.
    float[] vertices = sprite.getVertices();
    List<Float> positions = new ArrayList<>();
    List<Float> uvs = new ArrayList<>();
    for (int i = 0; i < vertices.length; i += 5) {
      positions.addAll(List.of(vertices[i + Batch.X1], vertices[i + Batch.Y1], 0f));
      uvs.addAll(List.of(vertices[i + Batch.U1], vertices[i + Batch.V1]));
    }
    // The colour is packed into bytes, where alpha stops at 254.
    int abgr = Float.floatToRawIntBits(vertices[Batch.C1]);
    Color tint = new Color(Integer.reverseBytes(abgr));
    Texture texture = sprite.getTexture();
    return """

        {"texture": "%s", "uvOrigin": "topLeft", "minFilter": "%s", "magFilter": "%s", "mipmaps": %s,
         "blend": "straight", "tint": %s, "noiseScale": %s, "noiseSnap": %s,
         "mvp": %s,
         "mesh": {"positions": %s, "uvs": %s, "indices": [0, 1, 2, 2, 3, 0]}}
        """
        .formatted(
            file,
            name(texture.getMinFilter()),
            name(texture.getMagFilter()),
            texture.getMinFilter().isMipMap(),
            List.of(tint.r, tint.g, tint.b, (abgr >>> 24) / 254f),
            noiseScale,
            noiseSnap,
            Arrays.toString(batch.getProjectionMatrix().cpy().mul(batch.getTransformMatrix()).val),
            positions,
            uvs);
  }

  private static String name(TextureFilter filter) {
    return filter == TextureFilter.Nearest ? "nearest" : "bilinear";
  }
}
