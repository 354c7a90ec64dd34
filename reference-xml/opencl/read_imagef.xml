<?xml version="1.0" encoding="UTF-8"?>
<refentry xmlns="http://docbook.org/ns/docbook" version="5.0"
          xmlns:xi="http://www.w3.org/2001/XInclude">
  <refmeta>
    <refentrytitle>read_imagef</refentrytitle>
    <refmiscinfo class="manual">Image functions</refmiscinfo>
  </refmeta>
  <refnamediv>
    <refname>read_imagef</refname>
    <refpurpose>Read a pixel of an image as floating-point values</refpurpose>
  </refnamediv>
  <refsynopsisdiv>
    <funcsynopsis>
      <funcprototype>
        <funcdef><type>float4</type> <function>read_imagef</function></funcdef>
        <paramdef><type>image1d_t</type> <parameter>image</parameter></paramdef>
        <paramdef><type>sampler_t</type> <parameter>sampler</parameter></paramdef>
        <paramdef><type>int</type> <parameter>coord</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>float4</type> <function>read_imagef</function></funcdef>
        <paramdef><type>image1d_t</type> <parameter>image</parameter></paramdef>
        <paramdef><type>sampler_t</type> <parameter>sampler</parameter></paramdef>
        <paramdef><type>float</type> <parameter>coord</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>float4</type> <function>read_imagef</function></funcdef>
        <paramdef><type>image1d_t</type> <parameter>image</parameter></paramdef>
        <paramdef><type>int</type> <parameter>coord</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>float4</type> <function>read_imagef</function></funcdef>
        <paramdef><type>image1d_array_t</type> <parameter>image</parameter></paramdef>
        <paramdef><type>sampler_t</type> <parameter>sampler</parameter></paramdef>
        <paramdef><type>int2</type> <parameter>coord</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>float4</type> <function>read_imagef</function></funcdef>
        <paramdef><type>image1d_array_t</type> <parameter>image</parameter></paramdef>
        <paramdef><type>sampler_t</type> <parameter>sampler</parameter></paramdef>
        <paramdef><type>float2</type> <parameter>coord</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>float4</type> <function>read_imagef</function></funcdef>
        <paramdef><type>image1d_array_t</type> <parameter>image</parameter></paramdef>
        <paramdef><type>int2</type> <parameter>coord</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>float4</type> <function>read_imagef</function></funcdef>
        <paramdef><type>image2d_t</type> <parameter>image</parameter></paramdef>
        <paramdef><type>sampler_t</type> <parameter>sampler</parameter></paramdef>
        <paramdef><type>int2</type> <parameter>coord</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>float4</type> <function>read_imagef</function></funcdef>
        <paramdef><type>image2d_t</type> <parameter>image</parameter></paramdef>
        <paramdef><type>sampler_t</type> <parameter>sampler</parameter></paramdef>
        <paramdef><type>float2</type> <parameter>coord</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>float4</type> <function>read_imagef</function></funcdef>
        <paramdef><type>image2d_t</type> <parameter>image</parameter></paramdef>
        <paramdef><type>int2</type> <parameter>coord</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>float4</type> <function>read_imagef</function></funcdef>
        <paramdef><type>image2d_array_t</type> <parameter>image</parameter></paramdef>
        <paramdef><type>sampler_t</type> <parameter>sampler</parameter></paramdef>
        <paramdef><type>int4</type> <parameter>coord</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>float4</type> <function>read_imagef</function></funcdef>
        <paramdef><type>image2d_array_t</type> <parameter>image</parameter></paramdef>
        <paramdef><type>sampler_t</type> <parameter>sampler</parameter></paramdef>
        <paramdef><type>float4</type> <parameter>coord</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>float4</type> <function>read_imagef</function></funcdef>
        <paramdef><type>image2d_array_t</type> <parameter>image</parameter></paramdef>
        <paramdef><type>int4</type> <parameter>coord</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>float4</type> <function>read_imagef</function></funcdef>
        <paramdef><type>image3d_t</type> <parameter>image</parameter></paramdef>
        <paramdef><type>sampler_t</type> <parameter>sampler</parameter></paramdef>
        <paramdef><type>int4</type> <parameter>coord</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>float4</type> <function>read_imagef</function></funcdef>
        <paramdef><type>image3d_t</type> <parameter>image</parameter></paramdef>
        <paramdef><type>sampler_t</type> <parameter>sampler</parameter></paramdef>
        <paramdef><type>float4</type> <parameter>coord</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>float4</type> <function>read_imagef</function></funcdef>
        <paramdef><type>image3d_t</type> <parameter>image</parameter></paramdef>
        <paramdef><type>int4</type> <parameter>coord</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>float4</type> <function>read_imagef</function></funcdef>
        <paramdef><type>image1d_buffer_t</type> <parameter>image</parameter></paramdef>
        <paramdef><type>int</type> <parameter>coord</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 xml:id="parameters">
    <title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>image</parameter></term>
        <listitem>
          <para>A read-only image with a normalized (<constant>CL_UNORM_</constant>,
            <constant>CL_SNORM_</constant>) or floating-point channel type.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>sampler</parameter></term>
        <listitem>
          <para>How to interpret the coordinates, filter, and treat the edges.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>coord</parameter></term>
        <listitem>
          <para>The position; <citerefentry><refentrytitle>image2d_t</refentrytitle></citerefentry>
            gives its layout for each kind of image. A layer is rounded to the nearest one that
            exists.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 xml:id="description">
    <title>Description</title>
    <para>Returns red, green, blue and alpha, whatever order they are stored in. Unsigned normalized
      channels are scaled to $[0, 1]$ and signed ones to $[-1, 1]$. Missing colours read as 0, and a
      missing alpha as 1.</para>
    <xi:include href="include/read-image-rules.xml"/>
    <warning>
      <para>The function must suit the format, and the compiler cannot check that. On
        <constant>CL_UNSIGNED_INT8</constant> data the result is undefined: use
        <citerefentry><refentrytitle>read_imageui</refentrytitle></citerefentry>.</para>
    </warning>
  </refsect1>
  <refsect1 xml:id="example">
    <title>Example</title>
    <programlisting language="opencl">__constant sampler_t edge =
    CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;

__kernel void gradient(__read_only image2d_t source, __write_only image2d_t target)
{
    int2 at = (int2)(get_global_id(0), get_global_id(1));
    float4 left = read_imagef(source, edge, at - (int2)(1, 0));
    float4 right = read_imagef(source, edge, at + (int2)(1, 0));
    write_imagef(target, at, 0.5f * (right - left));
}</programlisting>
  </refsect1>
  <refsect1 xml:id="see-also">
    <title>See also</title>
    <para><citerefentry><refentrytitle>sampler_t</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>write_imagef</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>imageFormats</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
