/*! Bundled libraries and their licences: /notices.txt */
import{a}from"./chunk-O5VR6USZ.js";import"./chunk-2OKPTSMY.js";import"./chunk-KG5ELNJ2.js";import"./chunk-PX2OQ32E.js";export{a as QrCode};
