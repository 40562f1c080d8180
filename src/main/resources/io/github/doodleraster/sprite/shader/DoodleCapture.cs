// Writes what the main camera sees as a scene file and a capture, for `doodle-raster compare`.
// From doodle-raster; MIT licence. Put it in a folder named Editor. It has not been run in Unity.
// It is written for Unity 2022.3 and later. It expects an orthographic camera, and sprites that use
// Doodle.shader or DoodleLit.shader; for the latter, directional lights only.
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using UnityEditor;
using UnityEngine;
using UnityEngine.Rendering;

public static class DoodleCapture {
    // Past a half step, so that floor and round disagree.
    const float Seconds = 1.33f;
    const string Folder = "DoodleCapture";

    static bool Linear => QualitySettings.activeColorSpace == ColorSpace.Linear;

    [MenuItem("Tools/Capture Doodle Scene")]
    public static void Capture() {
        Camera camera = Camera.main;
        Directory.CreateDirectory(Folder);
        RenderTexture target = RenderTexture.GetTemporary(camera.pixelWidth, camera.pixelHeight, 24, RenderTextureFormat.ARGB32);
        bool hdr = camera.allowHDR, msaa = camera.allowMSAA;
        camera.allowHDR = camera.allowMSAA = false;
        camera.targetTexture = target;
        Shader.SetGlobalVector("_DoodleFixedTime", new Vector4(Seconds, 1, 0, 0));
        try {
            if (GraphicsSettings.currentRenderPipeline == null) {
                camera.Render();
            } else {
                RenderPipeline.SubmitRenderRequest(camera, new RenderPipeline.StandardRequest {destination = target});
            }
            File.WriteAllText(Path.Combine(Folder, "scene.json"), Scene(camera, target));
            Save(target, "capture.png");
        } finally {
            Shader.SetGlobalVector("_DoodleFixedTime", Vector4.zero);
            camera.targetTexture = null;
            camera.allowHDR = hdr;
            camera.allowMSAA = msaa;
            RenderTexture.ReleaseTemporary(target);
        }
        string arguments = Path.Combine(Folder, "arguments.f32");
        if (File.Exists(arguments)) {
            Probe(File.ReadAllBytes(arguments));
        }
        Debug.Log("Wrote " + Path.GetFullPath(Folder));
    }

    // Draws this GPU's sine of each float that `doodle-raster probe` wrote, 64 to a row.
    static void Probe(byte[] arguments) {
        int count = arguments.Length / 4, rows = (count + 63) / 64;
        var material = new Material(Shader.Find("Hidden/Doodle Probe"));
        RenderTexture target = RenderTexture.GetTemporary(2048, rows, 0, RenderTextureFormat.ARGB32);
        RenderTexture.active = target;
        GL.Clear(false, true, Color.black);
        GL.PushMatrix();
        GL.LoadPixelMatrix(0, 2048, 0, rows);
        material.SetPass(0);
        GL.Begin(GL.TRIANGLES);
        for (int i = 0; i < count; i++) {
            foreach (int corner in new[] {0, 1, 2, 2, 1, 3}) {
                int u = 32 * (corner % 2);
                GL.TexCoord2(u, System.BitConverter.ToSingle(arguments, 4 * i));
                GL.Vertex3(32 * (i % 64) + u, i / 64 + corner / 2, 0);
            }
        }
        GL.End();
        GL.PopMatrix();
        Save(target, "sines.png");
        RenderTexture.ReleaseTemporary(target);
        Object.DestroyImmediate(material);
    }

    static string Scene(Camera camera, RenderTexture target) {
        var sprites = Object.FindObjectsByType<SpriteRenderer>(FindObjectsSortMode.None)
            .Where(r => r.enabled && r.sprite != null)
            .OrderBy(r => SortingLayer.GetLayerValueFromID(r.sortingLayerID))
            .ThenBy(r => r.sortingOrder)
            .ThenBy(r => camera.worldToCameraMatrix.MultiplyPoint(r.transform.position).z)
            .Select((r, i) => Entry(r, "texture-" + i + ".png"));
        return Json(
            "version", "2", "width", Number(target.width), "height", Number(target.height),
            "time", Number(Seconds), "rawClear", Numbers(Channels(camera.backgroundColor)),
            "colorSpace", Quoted(Linear ? "linear" : "gamma"),
            "camera", Json("viewProjection", Columns(camera.projectionMatrix * camera.worldToCameraMatrix)),
            "sprites", "[" + string.Join(",\n", sprites) + "]");
    }

    static string Entry(SpriteRenderer renderer, string file) {
        Sprite sprite = renderer.sprite;
        Material material = renderer.sharedMaterial;
        Texture2D texture = sprite.texture;

        // The texels as imported, with the colours that Unity spread into transparent ones.
        RenderTexture copy = RenderTexture.GetTemporary(texture.width, texture.height, 0, RenderTextureFormat.ARGB32);
        Graphics.Blit(texture, copy);
        Save(copy, file);
        RenderTexture.ReleaseTemporary(copy);

        bool lit = material.FindPass("FORWARD") >= 0; // the name of a surface shader's main pass
        string portable = Json(
            "type", Quoted("portable"), "seed", Number((int) material.GetFloat("_Seed")),
            "loop", Number((int) material.GetFloat("_LoopPoses")));
        return Json(
            "texture", Quoted(file),
            "filter", Quoted(texture.filterMode == FilterMode.Point ? "nearest" : "bilinear"),
            "wrap", Quoted(texture.wrapMode.ToString()),
            "mesh", Json(
                "positions", Numbers(sprite.vertices.SelectMany(v => new[] {v.x, v.y, 0f})),
                "uvs", Numbers(sprite.uv.SelectMany(v => new[] {v.x, v.y})),
                "indices", Numbers(sprite.triangles.Select(i => (float) i))),
            "material", Quoted(lit ? "diffuse" : "default"),
            "model", Columns(renderer.localToWorldMatrix),
            "flipX", Flag(renderer.flipX), "flipY", Flag(renderer.flipY),
            "tint", Numbers(Channels(Shaded(material.color))),
            "rendererColor", Numbers(Channels(Shaded(renderer.color))),
            "light", Numbers(Channels(lit ? LightOn(renderer) : Color.white).Take(3)),
            "pixelSnap", Flag(material.IsKeywordEnabled("PIXELSNAP_ON")),
            "hash", material.IsKeywordEnabled("DOODLE_PORTABLE") ? portable : Quoted("random3"),
            "noiseScale", Number(material.GetFloat("_NoiseScale")),
            "noiseSnap", Number(material.GetFloat("_NoiseSnap")));
    }

    static Color LightOn(SpriteRenderer renderer) {
        Color light = Shaded(RenderSettings.ambientLight);
        foreach (Light lamp in Object.FindObjectsByType<Light>(FindObjectsSortMode.None)) {
            if (lamp.enabled && lamp.type == LightType.Directional) {
                float lambert = Mathf.Max(0, Vector3.Dot(renderer.transform.forward, lamp.transform.forward));
                light += Shaded(lamp.color * lamp.intensity) * lambert;
            }
        }
        return light;
    }

    // Writes the target's own bytes: nothing is unpremultiplied.
    static void Save(RenderTexture source, string file) {
        var pixels = new Texture2D(source.width, source.height, TextureFormat.RGBA32, false);
        RenderTexture.active = source;
        pixels.ReadPixels(new Rect(0, 0, source.width, source.height), 0, 0);
        RenderTexture.active = null;
        File.WriteAllBytes(Path.Combine(Folder, file), pixels.EncodeToPNG());
        Object.DestroyImmediate(pixels);
    }

    static Color Shaded(Color c) => Linear ? c.linear : c;
    static float[] Channels(Color c) => new[] {c.r, c.g, c.b, c.a};
    static string Columns(Matrix4x4 m) => Numbers(Enumerable.Range(0, 16).Select(i => m[i]));
    static string Flag(bool value) => value ? "true" : "false";
    static string Quoted(string text) => "\"" + text + "\"";
    static string Number(float value) => value.ToString("G9", CultureInfo.InvariantCulture);
    static string Numbers(IEnumerable<float> values) => "[" + string.Join(", ", values.Select(Number)) + "]";

    static string Json(params string[] keysAndValues) =>
        "{" + string.Join(",\n", Enumerable.Range(0, keysAndValues.Length / 2)
            .Select(i => Quoted(keysAndValues[2 * i]) + ": " + keysAndValues[2 * i + 1])) + "}";
}
