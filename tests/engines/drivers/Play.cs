using System;
using System.Globalization;
using System.IO;

static class Play
{
    static void Main()
    {
        CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;
        string[] lines = File.ReadAllLines("cases.txt");
        for (int i = 0; i < lines.Length; i++)
        {
            string[] words = lines[i].Split(' ');
            var method = Type.GetType("Case" + i + ".Easing").GetMethod(words[1]);
            for (int k = 2; k < words.Length; k++)
            {
                double value = (float)method.Invoke(null, new object[] { (float)double.Parse(words[k]) });
                Console.WriteLine(value.ToString("G17"));
            }
        }
    }
}
