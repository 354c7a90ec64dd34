<?xml version="1.0" encoding="UTF-8"?>
<refentry xmlns="http://docbook.org/ns/docbook" version="5.0">
  <refmeta>
    <refentrytitle>Math constants</refentrytitle>
    <refmiscinfo class="manual">Constants and macros</refmiscinfo>
  </refmeta>
  <refnamediv>
    <refname>Math constants</refname>
    <refpurpose>Infinity, NaN, and constants such as pi and e</refpurpose>
  </refnamediv>
  <refsect1 xml:id="special-values">
    <title>Special values</title>
    <informaltable>
      <tgroup cols="2">
        <thead>
          <row><entry>Constant</entry><entry>Value</entry></row>
        </thead>
        <tbody>
          <row>
            <entry><constant>INFINITY</constant></entry>
            <entry>Positive infinity, as a <type>float</type> constant.</entry>
          </row>
          <row>
            <entry><constant>NAN</constant></entry>
            <entry>A quiet NaN, as a <type>float</type> constant. It is unequal to everything, so
              test for it with <code>isnan</code>.</entry>
          </row>
          <row>
            <entry><constant>MAXFLOAT</constant></entry>
            <entry>The largest finite <type>float</type>, about 3.4028235e38; the same as
              <constant>FLT_MAX</constant>.</entry>
          </row>
          <row>
            <entry><constant>HUGE_VALF</constant></entry>
            <entry>Positive infinity as a <type>float</type>: what a function returns when it
              overflows.</entry>
          </row>
          <row>
            <entry><constant>HUGE_VAL</constant></entry>
            <entry>Positive infinity as a <type>double</type>.</entry>
          </row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 xml:id="numbers">
    <title>Numbers</title>
    <para>Each number comes as a <type>float</type>, with the suffix <code>_F</code>, and as a
      <type>double</type>.</para>
    <informaltable>
      <tgroup cols="3">
        <thead>
          <row><entry>Constant</entry><entry>Meaning</entry><entry>Value</entry></row>
        </thead>
        <tbody>
          <row>
            <entry><constant>M_PI_F</constant></entry>
            <entry>The circle constant $\pi$ as a <type>float</type>.</entry>
            <entry>≈ 3.141593</entry>
          </row>
          <row>
            <entry><constant>M_PI</constant></entry>
            <entry>The circle constant $\pi$ as a <type>double</type>.</entry>
            <entry>≈ 3.14159265358979</entry>
          </row>
          <row>
            <entry><constant>M_PI_2_F</constant></entry>
            <entry>A right angle, $\pi/2$, as a <type>float</type>.</entry>
            <entry>≈ 1.570796</entry>
          </row>
          <row>
            <entry><constant>M_PI_2</constant></entry>
            <entry>A right angle, $\pi/2$, as a <type>double</type>.</entry>
            <entry>≈ 1.5707963267949</entry>
          </row>
          <row>
            <entry><constant>M_PI_4_F</constant></entry>
            <entry>Half a right angle, $\pi/4$, as a <type>float</type>.</entry>
            <entry>≈ 0.7853982</entry>
          </row>
          <row>
            <entry><constant>M_PI_4</constant></entry>
            <entry>Half a right angle, $\pi/4$, as a <type>double</type>.</entry>
            <entry>≈ 0.785398163397448</entry>
          </row>
          <row>
            <entry><constant>M_1_PI_F</constant></entry>
            <entry>The reciprocal $1/\pi$ as a <type>float</type>.</entry>
            <entry>≈ 0.3183099</entry>
          </row>
          <row>
            <entry><constant>M_1_PI</constant></entry>
            <entry>The reciprocal $1/\pi$ as a <type>double</type>.</entry>
            <entry>≈ 0.318309886183791</entry>
          </row>
          <row>
            <entry><constant>M_2_PI_F</constant></entry>
            <entry>The quotient $2/\pi$ (not $2\pi$) as a <type>float</type>.</entry>
            <entry>≈ 0.6366198</entry>
          </row>
          <row>
            <entry><constant>M_2_PI</constant></entry>
            <entry>The quotient $2/\pi$ (not $2\pi$) as a <type>double</type>.</entry>
            <entry>≈ 0.636619772367581</entry>
          </row>
          <row>
            <entry><constant>M_2_SQRTPI_F</constant></entry>
            <entry>The factor $2/\sqrt{\pi}$ as a <type>float</type>.</entry>
            <entry>≈ 1.128379</entry>
          </row>
          <row>
            <entry><constant>M_2_SQRTPI</constant></entry>
            <entry>The factor $2/\sqrt{\pi}$ as a <type>double</type>.</entry>
            <entry>≈ 1.12837916709551</entry>
          </row>
          <row>
            <entry><constant>M_E_F</constant></entry>
            <entry>The natural base $e$ as a <type>float</type>.</entry>
            <entry>≈ 2.718282</entry>
          </row>
          <row>
            <entry><constant>M_E</constant></entry>
            <entry>The natural base $e$ as a <type>double</type>.</entry>
            <entry>≈ 2.71828182845905</entry>
          </row>
          <row>
            <entry><constant>M_LOG2E_F</constant></entry>
            <entry>The logarithm $\log_2 e$ as a <type>float</type>.</entry>
            <entry>≈ 1.442695</entry>
          </row>
          <row>
            <entry><constant>M_LOG2E</constant></entry>
            <entry>The logarithm $\log_2 e$ as a <type>double</type>.</entry>
            <entry>≈ 1.44269504088896</entry>
          </row>
          <row>
            <entry><constant>M_LOG10E_F</constant></entry>
            <entry>The logarithm $\log_{10} e$ as a <type>float</type>.</entry>
            <entry>≈ 0.4342945</entry>
          </row>
          <row>
            <entry><constant>M_LOG10E</constant></entry>
            <entry>The logarithm $\log_{10} e$ as a <type>double</type>.</entry>
            <entry>≈ 0.434294481903252</entry>
          </row>
          <row>
            <entry><constant>M_LN2_F</constant></entry>
            <entry>The logarithm $\ln 2$ as a <type>float</type>.</entry>
            <entry>≈ 0.6931472</entry>
          </row>
          <row>
            <entry><constant>M_LN2</constant></entry>
            <entry>The logarithm $\ln 2$ as a <type>double</type>.</entry>
            <entry>≈ 0.693147180559945</entry>
          </row>
          <row>
            <entry><constant>M_LN10_F</constant></entry>
            <entry>The logarithm $\ln 10$ as a <type>float</type>.</entry>
            <entry>≈ 2.302585</entry>
          </row>
          <row>
            <entry><constant>M_LN10</constant></entry>
            <entry>The logarithm $\ln 10$ as a <type>double</type>.</entry>
            <entry>≈ 2.30258509299405</entry>
          </row>
          <row>
            <entry><constant>M_SQRT2_F</constant></entry>
            <entry>The root $\sqrt{2}$ as a <type>float</type>.</entry>
            <entry>≈ 1.414214</entry>
          </row>
          <row>
            <entry><constant>M_SQRT2</constant></entry>
            <entry>The root $\sqrt{2}$ as a <type>double</type>.</entry>
            <entry>≈ 1.4142135623731</entry>
          </row>
          <row>
            <entry><constant>M_SQRT1_2_F</constant></entry>
            <entry>The reciprocal root $1/\sqrt{2}$ as a <type>float</type>.</entry>
            <entry>≈ 0.7071068</entry>
          </row>
          <row>
            <entry><constant>M_SQRT1_2</constant></entry>
            <entry>The reciprocal root $1/\sqrt{2}$ as a <type>double</type>.</entry>
            <entry>≈ 0.707106781186548</entry>
          </row>
        </tbody>
      </tgroup>
    </informaltable>
    <warning>
      <para>The names familiar from C are the <type>double</type> ones. <constant>M_PI</constant>
        may be missing on a device without double precision, and elsewhere it turns
        <type>float</type> arithmetic into slower <type>double</type> arithmetic. Use
        <constant>M_PI_F</constant>.</para>
    </warning>
  </refsect1>
  <refsect1 xml:id="example">
    <title>Example</title>
    <programlisting language="opencl">float normal_density(float z)
{
    return 0.5f * M_2_SQRTPI_F * M_SQRT1_2_F * exp(-0.5f * z * z);
}</programlisting>
  </refsect1>
  <refsect1 xml:id="see-also">
    <title>See also</title>
    <para><citerefentry><refentrytitle>floatLimits</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>isnan</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>sin</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
