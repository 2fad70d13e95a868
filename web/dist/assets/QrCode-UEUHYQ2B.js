/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-A2N3BVCD.js";import"./chunk-SRAFTVDT.js";import"./chunk-IWUX42UM.js";import"./chunk-PX2OQ32E.js";export{a as QrCode};
