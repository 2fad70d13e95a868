/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-MEPFNX3Y.js";import"./chunk-ONGI7JHE.js";import"./chunk-IWUX42UM.js";import"./chunk-PX2OQ32E.js";export{a as QrCode};
