/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-7NYZA7VT.js";import"./chunk-OQCBE4RK.js";import"./chunk-IWUX42UM.js";import"./chunk-PX2OQ32E.js";export{a as QrCode};
