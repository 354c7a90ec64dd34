<?xml version="1.0" encoding="UTF-8"?>
<refentry xmlns="http://docbook.org/ns/docbook" version="5.0">
  <refmeta>
    <refentrytitle>Swizzles</refentrytitle>
    <refmiscinfo class="manual">Types</refmiscinfo>
  </refmeta>
  <refnamediv>
    <refname>Swizzles</refname>
    <refpurpose>Select, reorder and assign the components of a vector</refpurpose>
  </refnamediv>
  <refsect1 xml:id="description">
    <title>Description</title>
    <para>A suffix after a dot names components of a vector. One component gives a scalar and
      several give a vector, whose length must be 2, 3, 4, 8 or 16.</para>
    <informaltable>
      <tgroup cols="2">
        <thead>
          <row><entry>Suffix</entry><entry>Selects</entry></row>
        </thead>
        <tbody>
          <row>
            <entry><code>.x .y .z .w</code></entry>
            <entry>Components 0 to 3, in any order and with repeats: <code>v.zyx</code>,
              <code>v.xxyy</code>.</entry>
          </row>
          <row>
            <entry><code>.s0</code> to <code>.sF</code></entry>
            <entry>Components by hexadecimal index, in either case. Write the s once:
              <code>v.s02af</code>.</entry>
          </row>
          <row><entry><code>.lo .hi</code></entry><entry>The first or second half.</entry></row>
          <row><entry><code>.even .odd</code></entry><entry>Components 0, 2, 4 … or 1, 3, 5 …</entry></row>
        </tbody>
      </tgroup>
    </informaltable>
    <para>Letters and indices cannot share a suffix, but suffixes can be chained, as in
      <code>v.lo.even</code>. A swizzle may be assigned to if it names no component twice. It has no
      address.</para>
    <warning>
      <para>The halves of a three-component vector are those of a four-component one, so the second
        component of its <code>.hi</code> or <code>.odd</code> is undefined.</para>
    </warning>
    <note>
      <para>The colour names <code>.rgba</code> arrived with OpenCL C 3.0. For an order that is only
        known at run time, use
        <citerefentry><refentrytitle>shuffle</refentrytitle></citerefentry>.</para>
    </note>
  </refsect1>
  <refsect1 xml:id="values">
    <title>Values</title>
    <informaltable>
      <tgroup cols="2">
        <thead>
          <row><entry>Expression</entry><entry>Value</entry></row>
        </thead>
        <tbody>
          <row><entry><code>((int4)(1, 2, 3, 4)).wzyx</code></entry><entry>(4, 3, 2, 1)</entry></row>
          <row><entry><code>((int4)(1, 2, 3, 4)).s003</code></entry><entry>(1, 1, 4)</entry></row>
          <row><entry><code>((int4)(1, 2, 3, 4)).hi</code></entry><entry>(3, 4)</entry></row>
          <row><entry><code>((int4)(1, 2, 3, 4)).odd</code></entry><entry>(2, 4)</entry></row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 xml:id="example">
    <title>Example</title>
    <programlisting language="opencl">__kernel void swap_red_and_blue(__global uchar4 *pixels)
{
    size_t i = get_global_id(0);
    uchar4 p = pixels[i];
    p.xz = p.zx;
    pixels[i] = p;
}

float sum8(float8 v)
{
    float4 four = v.lo + v.hi;
    float2 two = four.lo + four.hi;
    return two.x + two.y;
}</programlisting>
  </refsect1>
  <refsect1 xml:id="see-also">
    <title>See also</title>
    <para><citerefentry><refentrytitle>vectorDataTypes</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>shuffle</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
