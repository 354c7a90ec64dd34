<?xml version="1.0" encoding="UTF-8"?>
<refentry xmlns="http://docbook.org/ns/docbook" version="5.0">
  <refmeta>
    <refentrytitle>Operators</refentrytitle>
    <refmiscinfo class="manual">Language</refmiscinfo>
  </refmeta>
  <refnamediv>
    <refname>Operators</refname>
    <refpurpose>How C's operators behave on scalars and vectors</refpurpose>
  </refnamediv>
  <refsect1 xml:id="description">
    <title>Description</title>
    <para>Operators apply to each component of a vector. A scalar operand is converted to the
      component type and repeated, unless its type ranks higher: a <type>float4</type> times a
      <type>double</type> is an error. Two vector operands must have the same type.</para>
    <informaltable>
      <tgroup cols="2">
        <thead>
          <row><entry>Operators</entry><entry>Behaviour</entry></row>
        </thead>
        <tbody>
          <row>
            <entry><code>+ - * /</code></entry>
            <entry>Integer division truncates. Dividing an integer by zero does not trap; it gives
              an unspecified value.</entry>
          </row>
          <row>
            <entry><code>%</code></entry>
            <entry>Integers only. The result has the sign of the dividend. See
              <citerefentry><refentrytitle>fmod</refentrytitle></citerefentry> for floating
              point.</entry>
          </row>
          <row>
            <entry><code>&lt; &lt;= &gt; &gt;= == !=</code></entry>
            <entry>Scalars give 1 or 0. Vectors give -1 or 0 in each component, in a signed integer
              vector of the same shape.</entry>
          </row>
          <row>
            <entry><code>&amp;&amp; || !</code></entry>
            <entry>The same truth values as comparisons. With vectors both sides are always
              evaluated.</entry>
          </row>
          <row><entry><code>&amp; ^ ~</code>, and bitwise or</entry><entry>Integers only.</entry></row>
          <row>
            <entry><code>&lt;&lt; &gt;&gt;</code></entry>
            <entry>The count is reduced modulo the width of the left operand, so shifting an
              <type>int</type> by 32 changes nothing. A scalar <type>char</type> or
              <type>short</type> is promoted first, and so counts as 32 bits wide.</entry>
          </row>
          <row>
            <entry><code>c ? a : b</code></entry>
            <entry>With a vector condition this is <code>select(b, a, c)</code>, which looks at top
              bits.</entry>
          </row>
          <row><entry><code>++ --</code></entry><entry>Integers only.</entry></row>
        </tbody>
      </tgroup>
    </informaltable>
    <warning>
      <para>A scalar <type>char</type> or <type>short</type> is promoted to <type>int</type> before
        arithmetic, but vector components are not. The same sum can be right for a
        <type>uchar</type> and wrap around for a <type>uchar4</type>.</para>
    </warning>
  </refsect1>
  <refsect1 xml:id="values">
    <title>Values</title>
    <informaltable>
      <tgroup cols="2">
        <thead>
          <row><entry>Expression</entry><entry>Value</entry></row>
        </thead>
        <tbody>
          <row><entry><code>(int2)(1, 5) &gt; 3</code></entry><entry>(0, -1)</entry></row>
          <row><entry><code>5 &gt; 3</code></entry><entry>1</entry></row>
          <row><entry><code>-7 / 2</code></entry><entry>-3</entry></row>
          <row><entry><code>-7 % 2</code></entry><entry>-1</entry></row>
          <row><entry><code>1 &lt;&lt; 33</code></entry><entry>2</entry></row>
          <row><entry><code>(uchar)200 + (uchar)100</code></entry><entry>300</entry></row>
          <row><entry><code>(uchar2)(200) + (uchar2)(100)</code></entry><entry>(44, 44)</entry></row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 xml:id="example">
    <title>Example</title>
    <programlisting language="opencl">// Each true comparison is -1, so subtracting it counts.
int4 count_above(int4 counts, float4 values, float limit)
{
    return counts - (values &gt; limit);
}</programlisting>
  </refsect1>
  <refsect1 xml:id="see-also">
    <title>See also</title>
    <para><citerefentry><refentrytitle>sizeof</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>select</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>convert_T</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
