<?xml version="1.0" encoding="UTF-8"?>
<refentry xmlns="http://docbook.org/ns/docbook" version="5.0">
  <refmeta>
    <refentrytitle>Image formats</refentrytitle>
    <refmiscinfo class="manual">Image functions</refmiscinfo>
  </refmeta>
  <refnamediv>
    <refname>get_image_channel_order</refname>
    <refname>get_image_channel_data_type</refname>
    <refpurpose>Channel orders and channel types, and how a kernel asks for them</refpurpose>
  </refnamediv>
  <refsynopsisdiv>
    <funcsynopsis>
      <funcprototype>
        <funcdef><type>int</type> <function>get_image_channel_order</function></funcdef>
        <paramdef><type>image1d_t</type> <parameter>image</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>int</type> <function>get_image_channel_order</function></funcdef>
        <paramdef><type>image1d_buffer_t</type> <parameter>image</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>int</type> <function>get_image_channel_order</function></funcdef>
        <paramdef><type>image1d_array_t</type> <parameter>image</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>int</type> <function>get_image_channel_order</function></funcdef>
        <paramdef><type>image2d_t</type> <parameter>image</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>int</type> <function>get_image_channel_order</function></funcdef>
        <paramdef><type>image2d_array_t</type> <parameter>image</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>int</type> <function>get_image_channel_order</function></funcdef>
        <paramdef><type>image3d_t</type> <parameter>image</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>int</type> <function>get_image_channel_data_type</function></funcdef>
        <paramdef><type>image1d_t</type> <parameter>image</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>int</type> <function>get_image_channel_data_type</function></funcdef>
        <paramdef><type>image1d_buffer_t</type> <parameter>image</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>int</type> <function>get_image_channel_data_type</function></funcdef>
        <paramdef><type>image1d_array_t</type> <parameter>image</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>int</type> <function>get_image_channel_data_type</function></funcdef>
        <paramdef><type>image2d_t</type> <parameter>image</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>int</type> <function>get_image_channel_data_type</function></funcdef>
        <paramdef><type>image2d_array_t</type> <parameter>image</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>int</type> <function>get_image_channel_data_type</function></funcdef>
        <paramdef><type>image3d_t</type> <parameter>image</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 xml:id="parameters">
    <title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>image</parameter></term>
        <listitem>
          <para>An image with any access qualifier.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 xml:id="description">
    <title>Description</title>
    <variablelist>
      <varlistentry>
        <term><function>get_image_channel_order</function></term>
        <listitem>
          <para>Returns which channels an image stores and in what order, as a constant such as
            <constant>CLK_RGBA</constant>.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>get_image_channel_data_type</function></term>
        <listitem>
          <para>Returns how each channel of an image is encoded, as a constant such as
            <constant>CLK_UNORM_INT8</constant>.</para>
        </listitem>
      </varlistentry>
    </variablelist>
    <warning>
      <para>Each constant has two names. The host sets a format with the <constant>CL_</constant>
        name, and only the <constant>CLK_</constant> name exists in a kernel.</para>
    </warning>
    <note>
      <para>Devices support few of the combinations. The host can list them with
        <code>clGetSupportedImageFormats</code>.</para>
    </note>
  </refsect1>
  <refsect1 xml:id="channel-orders">
    <title>Channel orders</title>
    <variablelist>
      <varlistentry>
        <term><constant>CL_R</constant></term>
        <term><constant>CLK_R</constant></term>
        <listitem>
          <para>One channel, red. It reads as (r, 0, 0, 1).</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><constant>CL_Rx</constant></term>
        <term><constant>CLK_Rx</constant></term>
        <listitem>
          <para>One channel, red, with a transparent border colour.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><constant>CL_A</constant></term>
        <term><constant>CLK_A</constant></term>
        <listitem>
          <para>One channel, alpha. It reads as (0, 0, 0, a).</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><constant>CL_RG</constant></term>
        <term><constant>CLK_RG</constant></term>
        <listitem>
          <para>Two channels, red and green. They read as (r, g, 0, 1).</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><constant>CL_RGx</constant></term>
        <term><constant>CLK_RGx</constant></term>
        <listitem>
          <para>Red and green, with a transparent border colour.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><constant>CL_RA</constant></term>
        <term><constant>CLK_RA</constant></term>
        <listitem>
          <para>Two channels, red and alpha. They read as (r, 0, 0, a).</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><constant>CL_RGB</constant></term>
        <term><constant>CLK_RGB</constant></term>
        <listitem>
          <para>Three colour channels, which read as (r, g, b, 1). Only for the packed channel
            types.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><constant>CL_RGBx</constant></term>
        <term><constant>CLK_RGBx</constant></term>
        <listitem>
          <para>Three packed colour channels, with a transparent border colour.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><constant>CL_RGBA</constant></term>
        <term><constant>CLK_RGBA</constant></term>
        <listitem>
          <para>Four channels, stored as red, green, blue, alpha. Every device with images has this
            order.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><constant>CL_BGRA</constant></term>
        <term><constant>CLK_BGRA</constant></term>
        <listitem>
          <para>Four 8-bit channels, stored as blue, green, red, alpha. Kernels still see (r, g, b,
            a).</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><constant>CL_ARGB</constant></term>
        <term><constant>CLK_ARGB</constant></term>
        <listitem>
          <para>Four 8-bit channels, stored with alpha first. Kernels still see (r, g, b, a).</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><constant>CL_INTENSITY</constant></term>
        <term><constant>CLK_INTENSITY</constant></term>
        <listitem>
          <para>One value that reads as all four components, alpha included. Not for unnormalized
            integers.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><constant>CL_LUMINANCE</constant></term>
        <term><constant>CLK_LUMINANCE</constant></term>
        <listitem>
          <para>One grey value that reads as all three colours, with alpha 1. Not for unnormalized
            integers.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 xml:id="channel-types">
    <title>Channel types</title>
    <variablelist>
      <varlistentry>
        <term><constant>CL_UNORM_INT8</constant></term>
        <term><constant>CLK_UNORM_INT8</constant></term>
        <listitem>
          <para>An unsigned byte that <code>read_imagef</code> divides by 255, giving 0 to 1.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><constant>CL_UNORM_INT16</constant></term>
        <term><constant>CLK_UNORM_INT16</constant></term>
        <listitem>
          <para>An unsigned 16-bit integer that <code>read_imagef</code> divides by 65535, giving 0
            to 1.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><constant>CL_SNORM_INT8</constant></term>
        <term><constant>CLK_SNORM_INT8</constant></term>
        <listitem>
          <para>A signed byte that <code>read_imagef</code> divides by 127, giving -1 to 1.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><constant>CL_SNORM_INT16</constant></term>
        <term><constant>CLK_SNORM_INT16</constant></term>
        <listitem>
          <para>A signed 16-bit integer that <code>read_imagef</code> divides by 32767, giving -1 to
            1.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><constant>CL_UNORM_SHORT_565</constant></term>
        <term><constant>CLK_UNORM_SHORT_565</constant></term>
        <listitem>
          <para>Normalized red, green and blue of 5, 6 and 5 bits, packed into 16.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><constant>CL_UNORM_SHORT_555</constant></term>
        <term><constant>CLK_UNORM_SHORT_555</constant></term>
        <listitem>
          <para>Normalized red, green and blue of 5 bits each, packed into 16.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><constant>CL_UNORM_INT_101010</constant></term>
        <term><constant>CLK_UNORM_INT_101010</constant></term>
        <listitem>
          <para>Normalized red, green and blue of 10 bits each, packed into 32. Some older documents
            misspell it with SHORT in place of INT.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><constant>CL_SIGNED_INT8</constant></term>
        <term><constant>CLK_SIGNED_INT8</constant></term>
        <listitem>
          <para>A signed 8-bit channel, read unscaled by <code>read_imagei</code>.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><constant>CL_SIGNED_INT16</constant></term>
        <term><constant>CLK_SIGNED_INT16</constant></term>
        <listitem>
          <para>A signed 16-bit channel, read unscaled by <code>read_imagei</code>.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><constant>CL_SIGNED_INT32</constant></term>
        <term><constant>CLK_SIGNED_INT32</constant></term>
        <listitem>
          <para>A signed 32-bit channel, read unscaled by <code>read_imagei</code>.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><constant>CL_UNSIGNED_INT8</constant></term>
        <term><constant>CLK_UNSIGNED_INT8</constant></term>
        <listitem>
          <para>An unsigned 8-bit channel, read unscaled by <code>read_imageui</code>.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><constant>CL_UNSIGNED_INT16</constant></term>
        <term><constant>CLK_UNSIGNED_INT16</constant></term>
        <listitem>
          <para>An unsigned 16-bit channel, read unscaled by <code>read_imageui</code>.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><constant>CL_UNSIGNED_INT32</constant></term>
        <term><constant>CLK_UNSIGNED_INT32</constant></term>
        <listitem>
          <para>An unsigned 32-bit channel, read unscaled by <code>read_imageui</code>.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><constant>CL_HALF_FLOAT</constant></term>
        <term><constant>CLK_HALF_FLOAT</constant></term>
        <listitem>
          <para>A 16-bit floating-point channel, which <code>read_imagef</code> widens.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><constant>CL_FLOAT</constant></term>
        <term><constant>CLK_FLOAT</constant></term>
        <listitem>
          <para>A 32-bit floating-point channel, read unscaled by <code>read_imagef</code>.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 xml:id="example">
    <title>Example</title>
    <programlisting language="opencl">// The opacity of a one-channel mask, whichever channel holds it.
float mask_at(__read_only image2d_t mask, int2 at)
{
    float4 pixel = read_imagef(mask, at);
    return get_image_channel_order(mask) == CLK_A ? pixel.w : pixel.x;
}</programlisting>
  </refsect1>
  <refsect1 xml:id="see-also">
    <title>See also</title>
    <para><citerefentry><refentrytitle>read_imagef</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>read_imagei</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>write_imagef</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
