/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-G7TC3R43.js";import"./chunk-O7EMMRUU.js";import"./chunk-IWUX42UM.js";import"./chunk-PX2OQ32E.js";export{a as QrCode};
