// Stand-ins with the signatures of Unity's types.
using System;
using System.Globalization;
using System.Linq;

enum WrapMode { ClampForever, Loop, PingPong }

struct Keyframe
{
    public readonly string Text;

    public Keyframe(float time, float value, float inTangent, float outTangent)
    {
        Text = Join(time, value, inTangent, outTangent);
    }

    public Keyframe(float time, float value, float inTangent, float outTangent, float inWeight, float outWeight)
    {
        Text = Join(time, value, inTangent, outTangent, inWeight, outWeight);
    }

    static string Join(params double[] numbers) => string.Join(" ",
        numbers.Select(x => double.IsInfinity(x) ? "step" : x.ToString("G17", CultureInfo.InvariantCulture)));
}

class AnimationCurve
{
    public WrapMode preWrapMode = WrapMode.ClampForever, postWrapMode = WrapMode.ClampForever;
    readonly Keyframe[] keys;

    public AnimationCurve(params Keyframe[] keys) { this.keys = keys; }

    static void Main()
    {
        foreach (var curve in Cases.All)
            Console.WriteLine("keys({0}{1})", string.Join(", ", curve.keys.Select(key => key.Text)),
                curve.postWrapMode == WrapMode.ClampForever ? "" : ", " + curve.postWrapMode);
    }
}
