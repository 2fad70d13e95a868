/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-MNIMYEPE.js";import"./chunk-ET4LZBMA.js";import"./chunk-4URVLLVK.js";import"./chunk-PX2OQ32E.js";export{a as QrCode};
