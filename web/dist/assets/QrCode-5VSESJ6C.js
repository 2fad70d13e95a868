/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-YRNKZZ23.js";import"./chunk-QLBHXYCO.js";import"./chunk-U4IVTHVR.js";import"./chunk-PX2OQ32E.js";export{a as QrCode};
