<?xml version="1.0" encoding="UTF-8"?>
<refentry xmlns="http://docbook.org/ns/docbook" version="5.0">
  <refmeta>
    <refentrytitle>sampler_t</refentrytitle>
    <refmiscinfo class="manual">Image functions</refmiscinfo>
  </refmeta>
  <refnamediv>
    <refname role="type">sampler_t</refname>
    <refpurpose>How an image is addressed and filtered when it is read</refpurpose>
  </refnamediv>
  <refsect1 xml:id="description">
    <title>Description</title>
    <para>A sampler combines three choices, one from each table, joined by bitwise or. Declare it as
      a constant in the program, or take it as a kernel argument that the host made with
      <code>clCreateSampler</code>.</para>
    <informaltable>
      <tgroup cols="2">
        <thead>
          <row><entry>Coordinates</entry><entry>Meaning</entry></row>
        </thead>
        <tbody>
          <row>
            <entry><constant>CLK_NORMALIZED_COORDS_FALSE</constant></entry>
            <entry>Sampler coordinates count pixels, from 0 to the image's size.</entry>
          </row>
          <row>
            <entry><constant>CLK_NORMALIZED_COORDS_TRUE</constant></entry>
            <entry>Sampler coordinates run from 0 to 1 across the image.</entry>
          </row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      <tgroup cols="2">
        <thead>
          <row><entry>Addressing</entry><entry>Outside the image</entry></row>
        </thead>
        <tbody>
          <row>
            <entry><constant>CLK_ADDRESS_NONE</constant></entry>
            <entry>You promise that reads stay inside the image; any other is undefined.</entry>
          </row>
          <row>
            <entry><constant>CLK_ADDRESS_CLAMP_TO_EDGE</constant></entry>
            <entry>A read outside the image gives the nearest edge pixel.</entry>
          </row>
          <row>
            <entry><constant>CLK_ADDRESS_CLAMP</constant></entry>
            <entry>A read outside the image gives the border colour: transparent black, or opaque
              black for <constant>CL_R</constant>, <constant>CL_RG</constant>,
              <constant>CL_RGB</constant> and <constant>CL_LUMINANCE</constant>.</entry>
          </row>
          <row>
            <entry><constant>CLK_ADDRESS_REPEAT</constant></entry>
            <entry>The image repeats like tiles. It needs normalized coordinates.</entry>
          </row>
          <row>
            <entry><constant>CLK_ADDRESS_MIRRORED_REPEAT</constant></entry>
            <entry>The image repeats, with every other tile mirrored. It needs normalized
              coordinates.</entry>
          </row>
        </tbody>
      </tgroup>
    </informaltable>
    <informaltable>
      <tgroup cols="2">
        <thead>
          <row><entry>Filter</entry><entry>Meaning</entry></row>
        </thead>
        <tbody>
          <row>
            <entry><constant>CLK_FILTER_NEAREST</constant></entry>
            <entry>A read gives the one pixel that contains the point.</entry>
          </row>
          <row>
            <entry><constant>CLK_FILTER_LINEAR</constant></entry>
            <entry>A read blends the 2, 4 or 8 pixels around the point. Only for
              <code>read_imagef</code> with floating-point coordinates.</entry>
          </row>
        </tbody>
      </tgroup>
    </informaltable>
    <warning>
      <para>The centre of pixel $i$ is at $i + 0.5$. A linear read at a whole-numbered coordinate
        lands on a boundary and averages the pixels on both sides, which blurs and shifts the
        image.</para>
    </warning>
  </refsect1>
  <refsect1 xml:id="example">
    <title>Example</title>
    <programlisting language="opencl">__constant sampler_t bilinear =
    CLK_NORMALIZED_COORDS_TRUE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_LINEAR;

__kernel void resize(__read_only image2d_t source, __write_only image2d_t target)
{
    int2 at = (int2)(get_global_id(0), get_global_id(1));
    float2 centre = (convert_float2(at) + 0.5f) / convert_float2(get_image_dim(target));
    write_imagef(target, at, read_imagef(source, bilinear, centre));
}</programlisting>
  </refsect1>
  <refsect1 xml:id="see-also">
    <title>See also</title>
    <para><citerefentry><refentrytitle>read_imagef</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>image2d_t</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
