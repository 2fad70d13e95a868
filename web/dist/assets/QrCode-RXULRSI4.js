/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-BRWWAQF2.js";import"./chunk-BZ4E2DH3.js";import"./chunk-4URVLLVK.js";import"./chunk-PX2OQ32E.js";export{a as QrCode};
