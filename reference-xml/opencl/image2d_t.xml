<?xml version="1.0" encoding="UTF-8"?>
<refentry xmlns="http://docbook.org/ns/docbook" version="5.0">
  <refmeta>
    <refentrytitle>Image types</refentrytitle>
    <refmiscinfo class="manual">Image functions</refmiscinfo>
  </refmeta>
  <refnamediv>
    <refname role="type">image1d_t</refname>
    <refname role="type">image1d_buffer_t</refname>
    <refname role="type">image1d_array_t</refname>
    <refname role="type">image2d_t</refname>
    <refname role="type">image2d_array_t</refname>
    <refname role="type">image3d_t</refname>
    <refpurpose>Handles to 1D, 2D and 3D images and image arrays</refpurpose>
  </refnamediv>
  <refsect1 xml:id="description">
    <title>Description</title>
    <para>An image is memory with a pixel format and a hidden layout, reached only through built-in
      functions. In return the device converts formats, filters, and handles the edges. The host
      passes a <type>cl_mem</type> made by <code>clCreateImage</code>.</para>
    <informaltable>
      <tgroup cols="3">
        <thead>
          <row><entry>Type</entry><entry>Refers to</entry><entry>Coordinates</entry></row>
        </thead>
        <tbody>
          <row>
            <entry><type>image1d_t</type></entry>
            <entry>A one-dimensional image: a single row of pixels.</entry>
            <entry>x</entry>
          </row>
          <row>
            <entry><type>image1d_buffer_t</type></entry>
            <entry>A one-dimensional image over the memory of a buffer. It cannot be read with a
              sampler.</entry>
            <entry>x</entry>
          </row>
          <row>
            <entry><type>image1d_array_t</type></entry>
            <entry>A stack of one-dimensional images of one size.</entry>
            <entry>(x, layer)</entry>
          </row>
          <row>
            <entry><type>image2d_t</type></entry>
            <entry>A two-dimensional image.</entry>
            <entry>(x, y)</entry>
          </row>
          <row>
            <entry><type>image2d_array_t</type></entry>
            <entry>A stack of two-dimensional images of one size. Filtering never crosses
              layers.</entry>
            <entry>(x, y, layer, unused)</entry>
          </row>
          <row>
            <entry><type>image3d_t</type></entry>
            <entry>A three-dimensional image, or volume.</entry>
            <entry>(x, y, z, unused)</entry>
          </row>
        </tbody>
      </tgroup>
    </informaltable>
    <para>Images are optional: test <constant>__IMAGE_SUPPORT__</constant>. All but
      <type>image2d_t</type> and <type>image3d_t</type> are new in OpenCL C 1.2.</para>
    <warning>
      <para>An image can only be a function parameter. It cannot be assigned, returned, pointed to,
        or put in an array or structure.</para>
    </warning>
  </refsect1>
  <refsect1 xml:id="example">
    <title>Example</title>
    <programlisting language="opencl">__kernel void copy_slice(__read_only image3d_t volume, int z, __write_only image2d_t slice)
{
    int2 at = (int2)(get_global_id(0), get_global_id(1));
    write_imagef(slice, at, read_imagef(volume, (int4)(at, z, 0)));
}</programlisting>
  </refsect1>
  <refsect1 xml:id="see-also">
    <title>See also</title>
    <para><citerefentry><refentrytitle>accessQualifiers</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>read_imagef</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>write_imagef</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>get_image_width</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
