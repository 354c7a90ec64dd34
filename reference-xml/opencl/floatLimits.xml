<?xml version="1.0" encoding="UTF-8"?>
<refentry xmlns="http://docbook.org/ns/docbook" version="5.0">
  <refmeta>
    <refentrytitle>Floating-point limits</refentrytitle>
    <refmiscinfo class="manual">Constants and macros</refmiscinfo>
  </refmeta>
  <refnamediv>
    <refname>Floating-point limits</refname>
    <refpurpose>Range and precision of float and double</refpurpose>
  </refnamediv>
  <refsect1 xml:id="description">
    <title>Description</title>
    <informaltable>
      <tgroup cols="3">
        <thead>
          <row><entry>Macro</entry><entry>Meaning</entry><entry>Value</entry></row>
        </thead>
        <tbody>
          <row>
            <entry><constant>FLT_MAX</constant></entry>
            <entry>The largest finite <type>float</type>.</entry>
            <entry>3.4028235e38</entry>
          </row>
          <row>
            <entry><constant>FLT_MIN</constant></entry>
            <entry>The smallest positive normal <type>float</type>, $2^{-126}$.</entry>
            <entry>1.17549435e-38</entry>
          </row>
          <row>
            <entry><constant>FLT_EPSILON</constant></entry>
            <entry>The gap between 1 and the next <type>float</type>, $2^{-23}$.</entry>
            <entry>1.1920929e-7</entry>
          </row>
          <row>
            <entry><constant>FLT_DIG</constant></entry>
            <entry>Decimal digits that always survive a round trip through
              <type>float</type>.</entry>
            <entry>6</entry>
          </row>
          <row>
            <entry><constant>FLT_MANT_DIG</constant></entry>
            <entry>Bits in a <type>float</type> significand, counting the implicit one.</entry>
            <entry>24</entry>
          </row>
          <row>
            <entry><constant>FLT_MAX_EXP</constant></entry>
            <entry>One more than the largest binary exponent of a <type>float</type>.</entry>
            <entry>128</entry>
          </row>
          <row>
            <entry><constant>FLT_MIN_EXP</constant></entry>
            <entry>One more than the smallest binary exponent of a normal
              <type>float</type>.</entry>
            <entry>-125</entry>
          </row>
          <row>
            <entry><constant>FLT_MAX_10_EXP</constant></entry>
            <entry>The exponent of the largest power of ten that a <type>float</type> can
              hold.</entry>
            <entry>38</entry>
          </row>
          <row>
            <entry><constant>FLT_MIN_10_EXP</constant></entry>
            <entry>The exponent of the smallest power of ten that is a normal
              <type>float</type>.</entry>
            <entry>-37</entry>
          </row>
          <row>
            <entry><constant>FLT_RADIX</constant></entry>
            <entry>The base of floating-point exponents.</entry>
            <entry>2</entry>
          </row>
          <row>
            <entry><constant>DBL_MAX</constant></entry>
            <entry>The largest finite <type>double</type>.</entry>
            <entry>1.7976931348623157e308</entry>
          </row>
          <row>
            <entry><constant>DBL_MIN</constant></entry>
            <entry>The smallest positive normal <type>double</type>, $2^{-1022}$.</entry>
            <entry>2.2250738585072014e-308</entry>
          </row>
          <row>
            <entry><constant>DBL_EPSILON</constant></entry>
            <entry>The gap between 1 and the next <type>double</type>, $2^{-52}$.</entry>
            <entry>2.220446049250313e-16</entry>
          </row>
          <row>
            <entry><constant>DBL_DIG</constant></entry>
            <entry>Decimal digits that always survive a round trip through
              <type>double</type>.</entry>
            <entry>15</entry>
          </row>
          <row>
            <entry><constant>DBL_MANT_DIG</constant></entry>
            <entry>Bits in a <type>double</type> significand, counting the implicit one.</entry>
            <entry>53</entry>
          </row>
          <row>
            <entry><constant>DBL_MAX_EXP</constant></entry>
            <entry>One more than the largest binary exponent of a <type>double</type>.</entry>
            <entry>1024</entry>
          </row>
          <row>
            <entry><constant>DBL_MIN_EXP</constant></entry>
            <entry>One more than the smallest binary exponent of a normal
              <type>double</type>.</entry>
            <entry>-1021</entry>
          </row>
          <row>
            <entry><constant>DBL_MAX_10_EXP</constant></entry>
            <entry>The exponent of the largest power of ten that a <type>double</type> can
              hold.</entry>
            <entry>308</entry>
          </row>
          <row>
            <entry><constant>DBL_MIN_10_EXP</constant></entry>
            <entry>The exponent of the smallest power of ten that is a normal
              <type>double</type>.</entry>
            <entry>-307</entry>
          </row>
        </tbody>
      </tgroup>
    </informaltable>
    <para>The <constant>DBL_</constant> macros need double precision. On the host, each name has the
      prefix <constant>CL_</constant>.</para>
    <warning>
      <para><constant>FLT_MIN</constant> is positive. Start a search for a maximum at
        <code>-FLT_MAX</code>. Below <constant>FLT_MIN</constant> lie the subnormals, which a device
        may flush to zero.</para>
    </warning>
  </refsect1>
  <refsect1 xml:id="example">
    <title>Example</title>
    <programlisting language="opencl">bool nearly_equal(float a, float b)
{
    return fabs(a - b) &lt;= 4.0f * FLT_EPSILON * fmax(fabs(a), fabs(b));
}</programlisting>
  </refsect1>
  <refsect1 xml:id="see-also">
    <title>See also</title>
    <para><citerefentry><refentrytitle>integerLimits</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>mathConstants</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>nextafter</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
