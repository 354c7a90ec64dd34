<?xml version="1.0" encoding="UTF-8"?>
<refentry xmlns="http://docbook.org/ns/docbook" version="5.0">
  <refmeta>
    <refentrytitle>Integer limits</refentrytitle>
    <refmiscinfo class="manual">Constants and macros</refmiscinfo>
  </refmeta>
  <refnamediv>
    <refname>Integer limits</refname>
    <refpurpose>Smallest and largest values of the integer types</refpurpose>
  </refnamediv>
  <refsect1 xml:id="description">
    <title>Description</title>
    <para>These are the same on every device, and can be used in <code>#if</code>. On the host, each
      name has the prefix <constant>CL_</constant>.</para>
    <informaltable>
      <tgroup cols="3">
        <thead>
          <row><entry>Macro</entry><entry>Meaning</entry><entry>Value</entry></row>
        </thead>
        <tbody>
          <row>
            <entry><constant>CHAR_BIT</constant></entry>
            <entry>The number of bits in a byte.</entry>
            <entry>8</entry>
          </row>
          <row>
            <entry><constant>CHAR_MIN</constant></entry>
            <entry>The smallest <type>char</type>, which is always a signed type.</entry>
            <entry>-128</entry>
          </row>
          <row>
            <entry><constant>CHAR_MAX</constant></entry>
            <entry>The largest <type>char</type>.</entry>
            <entry>127</entry>
          </row>
          <row>
            <entry><constant>SCHAR_MIN</constant></entry>
            <entry>The smallest <code>signed char</code>.</entry>
            <entry>-128</entry>
          </row>
          <row>
            <entry><constant>SCHAR_MAX</constant></entry>
            <entry>The largest <code>signed char</code>.</entry>
            <entry>127</entry>
          </row>
          <row>
            <entry><constant>UCHAR_MAX</constant></entry>
            <entry>The largest <type>uchar</type>.</entry>
            <entry>255</entry>
          </row>
          <row>
            <entry><constant>SHRT_MIN</constant></entry>
            <entry>The smallest <type>short</type>.</entry>
            <entry>-32768</entry>
          </row>
          <row>
            <entry><constant>SHRT_MAX</constant></entry>
            <entry>The largest <type>short</type>.</entry>
            <entry>32767</entry>
          </row>
          <row>
            <entry><constant>USHRT_MAX</constant></entry>
            <entry>The largest <type>ushort</type>.</entry>
            <entry>65535</entry>
          </row>
          <row>
            <entry><constant>INT_MIN</constant></entry>
            <entry>The smallest <type>int</type>, $-2^{31}$.</entry>
            <entry>-2147483648</entry>
          </row>
          <row>
            <entry><constant>INT_MAX</constant></entry>
            <entry>The largest <type>int</type>, $2^{31} - 1$.</entry>
            <entry>2147483647</entry>
          </row>
          <row>
            <entry><constant>UINT_MAX</constant></entry>
            <entry>The largest <type>uint</type>, $2^{32} - 1$.</entry>
            <entry>4294967295</entry>
          </row>
          <row>
            <entry><constant>LONG_MIN</constant></entry>
            <entry>The smallest <type>long</type>, $-2^{63}$.</entry>
            <entry>-9223372036854775808</entry>
          </row>
          <row>
            <entry><constant>LONG_MAX</constant></entry>
            <entry>The largest <type>long</type>, $2^{63} - 1$.</entry>
            <entry>9223372036854775807</entry>
          </row>
          <row>
            <entry><constant>ULONG_MAX</constant></entry>
            <entry>The largest <type>ulong</type>, $2^{64} - 1$.</entry>
            <entry>18446744073709551615</entry>
          </row>
        </tbody>
      </tgroup>
    </informaltable>
    <warning>
      <para><constant>INT_MAX</constant> rounds up to $2^{31}$ as a <type>float</type>, so clamping
        to it does not make a cast to <type>int</type> safe. Use
        <code>convert_int_sat</code>.</para>
    </warning>
  </refsect1>
  <refsect1 xml:id="example">
    <title>Example</title>
    <programlisting language="opencl">int smallest(__global const int *values, uint count)
{
    int best = INT_MAX;
    for (uint i = 0; i &lt; count; i++)
        best = min(best, values[i]);
    return best;
}</programlisting>
  </refsect1>
  <refsect1 xml:id="see-also">
    <title>See also</title>
    <para><citerefentry><refentrytitle>floatLimits</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>scalarDataTypes</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>add_sat</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
