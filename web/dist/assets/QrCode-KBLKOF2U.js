/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-4DH3OHYB.js";import"./chunk-NV4RYOIY.js";import"./chunk-H2RNM6DF.js";import"./chunk-75KIRYMU.js";export{a as QrCode};
