<?xml version="1.0" encoding="UTF-8"?>
<refentry xmlns="http://docbook.org/ns/docbook" version="5.0">
  <refmeta>
    <refentrytitle>read_imageh</refentrytitle>
    <refmiscinfo class="manual">Image functions</refmiscinfo>
  </refmeta>
  <refnamediv>
    <refname>read_imageh</refname>
    <refname>write_imageh</refname>
    <refpurpose>Read and write image pixels in half precision</refpurpose>
  </refnamediv>
  <refsynopsisdiv>
    <funcsynopsis>
      <funcprototype>
        <funcdef><type>half4</type> <function>read_imageh</function></funcdef>
        <paramdef><type>image1d_t</type> <parameter>image</parameter></paramdef>
        <paramdef><type>sampler_t</type> <parameter>sampler</parameter></paramdef>
        <paramdef><type>int</type> <parameter>coord</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>half4</type> <function>read_imageh</function></funcdef>
        <paramdef><type>image1d_t</type> <parameter>image</parameter></paramdef>
        <paramdef><type>sampler_t</type> <parameter>sampler</parameter></paramdef>
        <paramdef><type>float</type> <parameter>coord</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>half4</type> <function>read_imageh</function></funcdef>
        <paramdef><type>image1d_t</type> <parameter>image</parameter></paramdef>
        <paramdef><type>int</type> <parameter>coord</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>half4</type> <function>read_imageh</function></funcdef>
        <paramdef><type>image1d_array_t</type> <parameter>image</parameter></paramdef>
        <paramdef><type>sampler_t</type> <parameter>sampler</parameter></paramdef>
        <paramdef><type>int2</type> <parameter>coord</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>half4</type> <function>read_imageh</function></funcdef>
        <paramdef><type>image1d_array_t</type> <parameter>image</parameter></paramdef>
        <paramdef><type>sampler_t</type> <parameter>sampler</parameter></paramdef>
        <paramdef><type>float2</type> <parameter>coord</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>half4</type> <function>read_imageh</function></funcdef>
        <paramdef><type>image1d_array_t</type> <parameter>image</parameter></paramdef>
        <paramdef><type>int2</type> <parameter>coord</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>half4</type> <function>read_imageh</function></funcdef>
        <paramdef><type>image2d_t</type> <parameter>image</parameter></paramdef>
        <paramdef><type>sampler_t</type> <parameter>sampler</parameter></paramdef>
        <paramdef><type>int2</type> <parameter>coord</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>half4</type> <function>read_imageh</function></funcdef>
        <paramdef><type>image2d_t</type> <parameter>image</parameter></paramdef>
        <paramdef><type>sampler_t</type> <parameter>sampler</parameter></paramdef>
        <paramdef><type>float2</type> <parameter>coord</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>half4</type> <function>read_imageh</function></funcdef>
        <paramdef><type>image2d_t</type> <parameter>image</parameter></paramdef>
        <paramdef><type>int2</type> <parameter>coord</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>half4</type> <function>read_imageh</function></funcdef>
        <paramdef><type>image2d_array_t</type> <parameter>image</parameter></paramdef>
        <paramdef><type>sampler_t</type> <parameter>sampler</parameter></paramdef>
        <paramdef><type>int4</type> <parameter>coord</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>half4</type> <function>read_imageh</function></funcdef>
        <paramdef><type>image2d_array_t</type> <parameter>image</parameter></paramdef>
        <paramdef><type>sampler_t</type> <parameter>sampler</parameter></paramdef>
        <paramdef><type>float4</type> <parameter>coord</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>half4</type> <function>read_imageh</function></funcdef>
        <paramdef><type>image2d_array_t</type> <parameter>image</parameter></paramdef>
        <paramdef><type>int4</type> <parameter>coord</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>half4</type> <function>read_imageh</function></funcdef>
        <paramdef><type>image3d_t</type> <parameter>image</parameter></paramdef>
        <paramdef><type>sampler_t</type> <parameter>sampler</parameter></paramdef>
        <paramdef><type>int4</type> <parameter>coord</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>half4</type> <function>read_imageh</function></funcdef>
        <paramdef><type>image3d_t</type> <parameter>image</parameter></paramdef>
        <paramdef><type>sampler_t</type> <parameter>sampler</parameter></paramdef>
        <paramdef><type>float4</type> <parameter>coord</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>half4</type> <function>read_imageh</function></funcdef>
        <paramdef><type>image3d_t</type> <parameter>image</parameter></paramdef>
        <paramdef><type>int4</type> <parameter>coord</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>half4</type> <function>read_imageh</function></funcdef>
        <paramdef><type>image1d_buffer_t</type> <parameter>image</parameter></paramdef>
        <paramdef><type>int</type> <parameter>coord</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>void</type> <function>write_imageh</function></funcdef>
        <paramdef>__write_only <type>image1d_t</type> <parameter>image</parameter></paramdef>
        <paramdef><type>int</type> <parameter>coord</parameter></paramdef>
        <paramdef><type>half4</type> <parameter>color</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>void</type> <function>write_imageh</function></funcdef>
        <paramdef>__write_only <type>image1d_buffer_t</type> <parameter>image</parameter></paramdef>
        <paramdef><type>int</type> <parameter>coord</parameter></paramdef>
        <paramdef><type>half4</type> <parameter>color</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>void</type> <function>write_imageh</function></funcdef>
        <paramdef>__write_only <type>image1d_array_t</type> <parameter>image</parameter></paramdef>
        <paramdef><type>int2</type> <parameter>coord</parameter></paramdef>
        <paramdef><type>half4</type> <parameter>color</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>void</type> <function>write_imageh</function></funcdef>
        <paramdef>__write_only <type>image2d_t</type> <parameter>image</parameter></paramdef>
        <paramdef><type>int2</type> <parameter>coord</parameter></paramdef>
        <paramdef><type>half4</type> <parameter>color</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>void</type> <function>write_imageh</function></funcdef>
        <paramdef>__write_only <type>image2d_array_t</type> <parameter>image</parameter></paramdef>
        <paramdef><type>int4</type> <parameter>coord</parameter></paramdef>
        <paramdef><type>half4</type> <parameter>color</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>void</type> <function>write_imageh</function></funcdef>
        <paramdef>__write_only <type>image3d_t</type> <parameter>image</parameter></paramdef>
        <paramdef><type>int4</type> <parameter>coord</parameter></paramdef>
        <paramdef><type>half4</type> <parameter>color</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 xml:id="parameters">
    <title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>image</parameter></term>
        <listitem>
          <para>An image with a normalized or <constant>CL_HALF_FLOAT</constant> channel
            type.</para>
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
            gives its layout for each kind of image.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>color</parameter></term>
        <listitem>
          <para>Red, green, blue and alpha.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 xml:id="description">
    <title>Description</title>
    <variablelist>
      <varlistentry>
        <term><function>read_imageh</function></term>
        <listitem>
          <para>Reads a pixel as a <type>half4</type>, by the rules of
            <citerefentry><refentrytitle>read_imagef</refentrytitle></citerefentry>.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>write_imageh</function></term>
        <listitem>
          <para>Writes a pixel from a <type>half4</type>, by the rules of
            <citerefentry><refentrytitle>write_imagef</refentrytitle></citerefentry>.</para>
        </listitem>
      </varlistentry>
    </variablelist>
    <para>Both need <constant>cl_khr_fp16</constant>. An image of <constant>CL_HALF_FLOAT</constant>
      does not: the <type>float</type> functions can read and write it on any device with
      images.</para>
    <warning>
      <para>A <type>half</type> has 11 significant bits, so it loses part of a 16-bit normalized
        channel.</para>
    </warning>
  </refsect1>
  <refsect1 xml:id="example">
    <title>Example</title>
    <programlisting language="opencl">#pragma OPENCL EXTENSION cl_khr_fp16 : enable

__kernel void darken(__read_only image2d_t source, __write_only image2d_t target)
{
    int2 at = (int2)(get_global_id(0), get_global_id(1));
    write_imageh(target, at, read_imageh(source, at) * 0.5h);
}</programlisting>
  </refsect1>
  <refsect1 xml:id="see-also">
    <title>See also</title>
    <para><citerefentry><refentrytitle>half</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>extensions</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
