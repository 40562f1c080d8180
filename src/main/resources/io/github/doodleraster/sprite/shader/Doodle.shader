// The sprite doodle effect for a SpriteRenderer, unlit, in URP and in the built-in render pipeline.
// From doodle-raster; MIT licence. Keep Doodle.hlsl beside it. This file has not been run in Unity.
Shader "Sprites/Doodle" {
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

    // What both pipelines share. Unity puts it in front of each program.
    HLSLINCLUDE
    #include "Doodle.hlsl"

    Texture2D _MainTex;
    SamplerState sampler_MainTex;

    cbuffer UnityPerMaterial {
        float4 _Color;
        float _NoiseScale;
        float _NoiseSnap;
        float _Seed;
        float _LoopPoses;
    };

    // A global. While y is 1, the time is x: DoodleCapture.cs fixes the time with it.
    float4 _DoodleFixedTime;

    struct DoodleAttributes {
        float3 position : POSITION;
        float2 uv : TEXCOORD0;
        float4 color : COLOR;
    };

    struct DoodleVaryings {
        float4 position : SV_POSITION;
        float2 uv : TEXCOORD0;
        float4 color : TEXCOORD1;
    };

    DoodleVaryings Wobble(
            DoodleAttributes v, float2 flip, float4 rendererColor,
            float4x4 model, float4x4 viewProjection, float clock, float2 screenSize) {
        float time = _DoodleFixedTime.y == 1.0 ? _DoodleFixedTime.x : clock;
        float4 p = DoodleVertex(
            v.position, flip, time, _NoiseScale, _NoiseSnap,
            (uint) (int) _Seed, (uint) max(_LoopPoses, 0.0));
        DoodleVaryings o;
        o.position = mul(viewProjection, mul(model, p));
    #ifdef PIXELSNAP_ON
        o.position = DoodlePixelSnap(o.position, screenSize * 0.5);
    #endif
        o.uv = v.uv;
        o.color = DoodleTint(v.color, _Color, rendererColor);
        return o;
    }

    float4 Fragment(DoodleVaryings i) : SV_Target {
        return DoodleShade(_MainTex.Sample(sampler_MainTex, i.uv), i.color);
    }
    ENDHLSL

    // URP from Unity 6 on. Its 2D and 3D renderers both draw a pass that has no LightMode.
    SubShader {
        PackageRequirements { "com.unity.render-pipelines.universal": "17.0" }
        // Batching would hand the hash world-space positions.
        Tags {
            "RenderPipeline" = "UniversalPipeline"
            "Queue" = "Transparent" "RenderType" = "Transparent" "IgnoreProjector" = "True"
            "PreviewType" = "Plane" "CanUseSpriteAtlas" = "True" "DisableBatching" = "True"
        }
        Blend One OneMinusSrcAlpha
        Cull Off
        ZWrite Off

        Pass {
            HLSLPROGRAM
            #pragma target 3.5
            #pragma vertex Vertex
            #pragma fragment Fragment
            #pragma multi_compile _ PIXELSNAP_ON
            #pragma multi_compile _ DOODLE_PORTABLE
            #include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Core.hlsl"
            #include "Packages/com.unity.render-pipelines.universal/Shaders/2D/Include/Core2D.hlsl"

            DoodleVaryings Vertex(DoodleAttributes v) {
                // Some releases keep the flip as two signs, and others as two bits.
                float2 flip = UnityFlipSprite(float3(1.0, 1.0, 0.0), unity_SpriteProps.xy).xy;
                return Wobble(
                    v, flip, unity_SpriteColor,
                    UNITY_MATRIX_M, UNITY_MATRIX_VP, _Time.y, _ScreenParams.xy);
            }
            ENDHLSL
        }
    }

    // The built-in pipeline, and older releases of URP.
    SubShader {
        Tags {
            "Queue" = "Transparent" "RenderType" = "Transparent" "IgnoreProjector" = "True"
            "PreviewType" = "Plane" "CanUseSpriteAtlas" = "True" "DisableBatching" = "True"
        }
        Blend One OneMinusSrcAlpha
        Cull Off
        ZWrite Off

        Pass {
            HLSLPROGRAM
            #pragma target 3.5
            #pragma vertex Vertex
            #pragma fragment Fragment
            #pragma multi_compile _ PIXELSNAP_ON
            #pragma multi_compile _ DOODLE_PORTABLE
            #include "UnityCG.cginc"

            float4 _Flip;
            float4 _RendererColor;

            DoodleVaryings Vertex(DoodleAttributes v) {
                return Wobble(
                    v, _Flip.xy, _RendererColor,
                    UNITY_MATRIX_M, UNITY_MATRIX_VP, _Time.y, _ScreenParams.xy);
            }
            ENDHLSL
        }
    }
}
