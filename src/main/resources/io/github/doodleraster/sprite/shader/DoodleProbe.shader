// The sine probe, which DoodleCapture.cs draws with: see probe-png.vert.
// From doodle-raster; MIT licence. This file has not been run in Unity.
Shader "Hidden/Doodle Probe" {
    SubShader {
        Cull Off
        ZTest Always
        ZWrite Off

        Pass {
            HLSLPROGRAM
            #pragma target 3.5
            #pragma vertex Vertex
            #pragma fragment Fragment
            #include "UnityCG.cginc"

            struct Strip {
                float4 position : SV_POSITION;
                float column : TEXCOORD0;
                nointerpolation uint2 bits : TEXCOORD1;
            };

            Strip Vertex(float3 position : POSITION, float2 uv : TEXCOORD0) {
                Strip o;
                o.position = mul(UNITY_MATRIX_VP, mul(UNITY_MATRIX_M, float4(position, 1.0)));
                o.column = uv.x;
                o.bits = asuint(float2(uv.y, sin(uv.y)));
                return o;
            }

            float4 Fragment(Strip i) : SV_Target {
                return float4((float2) ((i.bits >> (31u - (uint) i.column)) & 1u), 1.0, 1.0);
            }
            ENDHLSL
        }
    }
}
