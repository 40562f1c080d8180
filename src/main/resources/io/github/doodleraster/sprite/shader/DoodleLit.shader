// The sprite doodle effect on a Lambert surface shader, as in the article. It is for the built-in
// render pipeline only, and is dark in a scene that has no light.
// From doodle-raster; MIT licence. Keep Doodle.hlsl beside it. This file has not been run in Unity.
Shader "Sprites/Doodle Lit" {
    Properties {
        [PerRendererData] _MainTex ("Sprite", 2D) = "white" {}
        _Color ("Tint", Color) = (1, 1, 1, 1)
        _NoiseScale ("Noise scale (units)", Range(0, 0.08)) = 0.015
        _NoiseSnap ("Noise snap (seconds)", Range(0, 1)) = 0.2
        [Toggle(DOODLE_PORTABLE)] _Portable ("Portable hash", Float) = 0
        _Seed ("Seed (portable hash)", Float) = 0
        _LoopPoses ("Poses in a loop (portable hash; 0 for none)", Float) = 0
        [Toggle(PIXELSNAP_ON)] PixelSnap ("Pixel snap", Float) = 0
        [HideInInspector] _RendererColor ("Renderer colour", Color) = (1, 1, 1, 1)
        [HideInInspector] _Flip ("Flip", Vector) = (1, 1, 1, 1)
    }

    SubShader {
        // Batching would hand the hash world-space positions.
        Tags {
            "Queue" = "Transparent" "RenderType" = "Transparent" "IgnoreProjector" = "True"
            "PreviewType" = "Plane" "CanUseSpriteAtlas" = "True" "DisableBatching" = "True"
        }
        Blend One OneMinusSrcAlpha
        Cull Off
        ZWrite Off

        CGPROGRAM
        #pragma target 3.5
        #pragma surface Surface Lambert vertex:Wobble keepalpha nofog nolightmap nodynlightmap noinstancing
        #pragma multi_compile _ PIXELSNAP_ON
        #pragma multi_compile _ DOODLE_PORTABLE
        #include "Doodle.hlsl"

        sampler2D _MainTex;
        float4 _Color, _RendererColor, _Flip;
        float _NoiseScale, _NoiseSnap, _Seed, _LoopPoses;

        // A global. While y is 1, the time is x: DoodleCapture.cs fixes the time with it.
        float4 _DoodleFixedTime;

        struct Input {
            float2 uv_MainTex;
            float4 tinted;
        };

        void Wobble(inout appdata_full v, out Input o) {
            UNITY_INITIALIZE_OUTPUT(Input, o);
            float time = _DoodleFixedTime.y == 1.0 ? _DoodleFixedTime.x : _Time.y;
            v.vertex = DoodleVertex(
                v.vertex.xyz, _Flip.xy, time, _NoiseScale, _NoiseSnap,
                (uint) (int) _Seed, (uint) max(_LoopPoses, 0.0));
        #ifdef PIXELSNAP_ON
            v.vertex = DoodlePixelSnap(v.vertex, _ScreenParams.xy * 0.5);
        #endif
            o.tinted = DoodleTint(v.color, _Color, _RendererColor);
        }

        void Surface(Input i, inout SurfaceOutput o) {
            float4 c = DoodleShade(tex2D(_MainTex, i.uv_MainTex), i.tinted);
            o.Albedo = c.rgb;
            o.Alpha = c.a;
        }
        ENDCG
    }
}
